"""The menu bar and its keys."""

from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence

from boardgames.app.page import GamePage, Page
from boardgames.app.window.notices import Notice
from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.views.common.widgets import Menu

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from PySide6.QtWidgets import QMainWindow

    from boardgames.app.window.navigator import Navigator


def build_menus(frame: QMainWindow, navigator: Navigator) -> dict[str, QAction]:
    """Replaces the window's menus, in the present language."""
    bar, actions = frame.menuBar(), dict[str, QAction]()
    dialogs, pages = navigator.dialogs, navigator.pages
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
        sound = navigator.context.sound
        sound.toggle_mute()
        navigator.notices.remove(Notice(tr("The sound is off. M turns it on again.")))
        if sound.muted:
            navigator.notices.add(Notice(tr("The sound is off. M turns it on again."), False, passing=True))
        sound.play("your_turn")

    def in_game(run: Callable[[GamePage], object]) -> Callable[[], object]:
        return lambda: isinstance(pages.page, GamePage) and run(pages.page)

    def hint(page: GamePage) -> None:
        if page.model.hints_are_off:
            page.choose_assistance()
        else:
            page.model.ask_hint()

    def copy_code(page: GamePage) -> None:
        code = page.game_code
        QGuiApplication.clipboard().setText(code)
        navigator.notices.add(Notice(tr("The game code is copied: {code}", code=code), False, passing=True))

    def toggle_full_screen() -> None:
        frame.setWindowState(frame.windowState() ^ Qt.WindowState.WindowFullScreen)

    menu = new_menu(tr("&File"))
    add("new", tr("New Game…"), dialogs.new_game, "Ctrl+N")
    add("open", tr("Open…"), dialogs.open_game, "Ctrl+O")
    add("save", tr("Save a Copy…"), dialogs.save_game, "Ctrl+S")
    add("print_page", tr("Print…"), dialogs.print_game, "Ctrl+P")
    menu.addSeparator()
    for tool in (tool for game in GAMES.values() for tool in game.tools):
        add(tool.key, str(tool.title), partial(tool.open, navigator), tool.keys)
    menu.addSeparator()
    add("back_up", tr("Back Up…"), dialogs.back_up)
    add("restore", tr("Restore…"), dialogs.restore)
    add("keep_in_step", tr("Keep in Step…"), dialogs.keep_in_step)
    menu.addSeparator()
    add("settings", tr("Settings…"), dialogs.settings, "Ctrl+,")
    add("quit", tr("Quit"), frame.close, "Ctrl+Q")

    menu = new_menu(tr("&Game"))
    add("undo", tr("Undo"), in_game(lambda page: page.model.undo()), "Ctrl+Z")
    add("take_back", tr("Take Back"), in_game(lambda page: page.model.take_back()), "Ctrl+B")
    add("hint", tr("Hint"), in_game(hint), "Ctrl+I")
    add("assistance", tr("Hints and Coach…"), in_game(lambda page: page.choose_assistance()))
    menu.addSeparator()
    add("phones", tr("Play on Phones…"), dialogs.phones, "Ctrl+J")
    add("review", tr("Review"), in_game(lambda page: navigator.review(page.host.session)), "Ctrl+R")
    add("code", tr("Copy Game Code"), in_game(copy_code))

    menu = new_menu(tr("&View"))
    add("home", tr("Home"), navigator.go_home, "Ctrl+W")
    add("daily", tr("Today's Challenge"), navigator.show_daily)
    add("history", tr("History"), navigator.show_history)
    add("statistics", tr("Statistics"), navigator.show_statistics)
    add("people", tr("stats|People"), navigator.show_people)
    for key, game in GAMES.items():
        if game.tallies:
            add(f"score {key}", str(game.tallies.title), partial(navigator.keep_score, key))
    menu.addSeparator()
    add("moves", tr("Moves"), in_game(lambda page: page.toggle_side("moves")), "Ctrl+L")
    add("words", tr("The Table in Words"), in_game(lambda page: page.toggle_side("words")), "F6")
    add("mute", tr("Mute"), toggle_mute, "M")
    actions["mute"].setCheckable(True)
    menu.aboutToShow.connect(lambda: actions["mute"].setChecked(navigator.context.sound.muted))
    add("full_screen", tr("Full Screen"), toggle_full_screen, "F11")
    if sys.platform == "darwin":  # There, F11 shows the desktop.
        actions["full_screen"].setShortcut(QKeySequence.StandardKey.FullScreen)

    menu = new_menu(tr("&Help"))
    add("rules", tr("Rules"), dialogs.rules, "F1")
    for key, game in GAMES.items():
        add(f"learn {key}", tr("Learn {game}", game=game.title), partial(navigator.show_learn, key))
    add("shortcuts", tr("Keyboard Shortcuts"), lambda: dialogs.shortcuts(actions.values()), "F2")
    menu.addSeparator()
    add("about", tr("About Boardgames"), dialogs.about)

    actions["daily"].setVisible(any(game.daily for game in GAMES.values()))
    actions["print_page"].setVisible(any(game.paper for game in GAMES.values()))
    actions["phones"].setVisible(any(game.phones for game in GAMES.values()))
    actions["settings"].setMenuRole(QAction.MenuRole.PreferencesRole)
    actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)
    actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
    return actions


def enable_actions(actions: Mapping[str, QAction], page: Page, can_share: bool) -> None:
    playing = page.playing
    for name, enabled in {
        "save": page.shown_session() is not None,
        "code": isinstance(page, GamePage) and page.game_code,
        "undo": playing and playing.can_undo,
        "take_back": playing and playing.can_take_back,
        "hint": playing and (playing.can_hint or playing.hints_are_off),
        "assistance": playing and playing.can_assist,
        # A tutorial that isn't stored is a fragment, most of whose moves aren't the learner's.
        "review": playing and (playing.tutorial is None or playing.tutorial.is_stored),
        **dict.fromkeys(("moves", "words", "mute"), playing),
        "phones": can_share,
        "rules": page.help_topic not in GAMES or GAMES[page.help_topic].help,
    }.items():
        actions[name].setEnabled(bool(enabled))
    helps = playing and not playing.view.over
    actions["review"].setText(tr("Review So Far (Assisted)") if helps else tr("Review"))
