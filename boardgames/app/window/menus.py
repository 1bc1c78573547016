"""The menu bar and its keys."""

from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from boardgames.app.page import GamePage, Page
from boardgames.app.window.notices import Notice
from boardgames.catalogue import GAMES, title
from boardgames.language import tr
from boardgames.views.common.widgets import Menu

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from PySide6.QtWidgets import QMainWindow

    from boardgames.app.window.dialogs import Dialogs
    from boardgames.app.window.navigator import Navigator
    from boardgames.models.game_model import GameModel


def build_menus(frame: QMainWindow, window: Navigator, dialogs: Dialogs) -> dict[str, QAction]:
    """Replaces the window's menus, in the present language."""
    bar, actions = frame.menuBar(), dict[str, QAction]()
    bar.clear()
    for old in bar.findChildren(Menu):
        for action in old.actions():
            action.setShortcuts([])
        old.deleteLater()

    def new_menu(text: str) -> Menu:
        bar.addMenu(made := Menu(text, bar))
        return made

    def add(name: str, text: str, run: Callable[[], object], keys: str = "") -> None:
        actions[name] = action = QAction(text, menu, menuRole=QAction.MenuRole.NoRole, autoRepeat=False)
        action.setShortcut(QKeySequence(keys))  # Qt turns Ctrl into Command on a Mac.
        action.triggered.connect(lambda: run())
        menu.addAction(action)

    def toggle_mute() -> None:
        sound = window.context.sound
        sound.toggle_mute()
        window.notices.remove(Notice(tr("The sound is off. M turns it on again.")))
        if sound.muted:
            window.notices.add(Notice(tr("The sound is off. M turns it on again."), False, passing=True))
        sound.play("your_turn")

    def in_game(run: Callable[[GamePage], object]) -> Callable[[], object]:
        return lambda: isinstance(window.page, GamePage) and run(window.page)

    def toggle_full_screen() -> None:
        frame.setWindowState(frame.windowState() ^ Qt.WindowState.WindowFullScreen)

    menu = new_menu(tr("&File"))
    add("new", tr("New Game…"), dialogs.new_game, "Ctrl+N")
    add("open", tr("Open…"), dialogs.open_game, "Ctrl+O")
    add("save", tr("Save a Copy…"), dialogs.save_game, "Ctrl+S")
    menu.addSeparator()
    add("print", tr("Print Pletrix Sheet…"), dialogs.print_pages, "Ctrl+P")
    add("sheets", tr("Pletrix Sheets…"), dialogs.sheets)
    add("editor", tr("Sheet Editor"), partial(dialogs.edit_sheet, any_draft=True))
    menu.addSeparator()
    add("settings", tr("Settings…"), dialogs.settings, "Ctrl+,")
    add("quit", tr("Quit"), frame.close, "Ctrl+Q")

    menu = new_menu(tr("&Game"))
    add("undo", tr("Undo"), in_game(lambda page: page.model.undo()), "Ctrl+Z")
    add("take_back", tr("Take Back"), in_game(lambda page: page.model.take_back()), "Ctrl+B")
    add("hint", tr("Hint"), in_game(lambda page: page.model.ask_hint()), "Ctrl+I")
    menu.addSeparator()
    add("phones", tr("Play on Phones…"), dialogs.phones, "Ctrl+J")
    add("review", tr("Review"), in_game(lambda page: window.review(page.host.session)), "Ctrl+R")
    add("code", tr("Copy Game Code"), window.copy_code)

    menu = new_menu(tr("&View"))
    add("home", tr("Home"), window.go_home, "Ctrl+W")
    add("daily", tr("Today's Challenge"), window.show_daily)
    add("history", tr("History"), window.show_history)
    add("statistics", tr("Statistics"), window.show_statistics)
    add("people", tr("stats|People"), window.show_people)
    add("keep_score", tr("Keep Score"), partial(window.keep_score, "lost-cities"))
    add("dice", tr("Table Dice"), partial(window.keep_score, "pletrix"))
    add("puzzles", tr("Practise My Mistakes"), window.show_puzzles)
    menu.addSeparator()
    add("moves", tr("Moves"), in_game(lambda page: page.toggle_side("moves")), "Ctrl+L")
    add("words", tr("The Table in Words"), in_game(lambda page: page.toggle_side("words")), "F6")
    add("mute", tr("Mute"), toggle_mute, "M")
    actions["mute"].setCheckable(True)
    menu.aboutToShow.connect(lambda: actions["mute"].setChecked(window.context.sound.muted))
    add("full_screen", tr("Full Screen"), toggle_full_screen, "F11")
    if sys.platform == "darwin":  # There, F11 shows the desktop.
        actions["full_screen"].setShortcut(QKeySequence.StandardKey.FullScreen)

    menu = new_menu(tr("&Help"))
    add("rules", tr("Rules"), dialogs.rules, "F1")
    for game in GAMES:
        add(f"learn {game}", tr("Learn {game}", game=title(game)), partial(window.start_tutorial, game))
    add("shortcuts", tr("Keyboard Shortcuts"), dialogs.shortcuts, "F2")
    menu.addSeparator()
    add("about", tr("About Boardgames"), dialogs.about)

    actions["settings"].setMenuRole(QAction.MenuRole.PreferencesRole)
    actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)
    actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
    return actions


def enable_actions(
    actions: Mapping[str, QAction], page: Page, playing: GameModel[Any] | None, can_share: bool
) -> None:
    """`playing` is the model of a game that is being played, and not reviewed."""
    for name, enabled in {
        "save": page.shown_session() is not None,
        "code": isinstance(page, GamePage),
        "undo": playing and playing.can_undo,
        "take_back": playing and playing.can_take_back,
        "hint": playing and playing.can_hint,
        **dict.fromkeys(("review", "moves", "words", "mute"), playing),
        "phones": can_share,
    }.items():
        actions[name].setEnabled(bool(enabled))
    helps = playing and not playing.view.over
    actions["review"].setText(tr("Review So Far (Assisted)") if helps else tr("Review"))
