"""Every page, dialog, menu and list, used with a real mouse. A new screen needs an entry in `STOPS`."""

import importlib
import pkgutil
import re
import shutil

import pytest

from tests.desktop import household
from tests.desktop.household import GRANDMA, JUN, MINA
from tests.desktop.tour import Stop, Tour


def row(pattern):
    return lambda app: app.click(re.compile(pattern), "list item")


def until(pattern, role=None):
    return lambda app: app.find(re.compile(pattern), role)


def until_judged(app):
    app.wait_for("a review", lambda: any("ReviewPage" in each.lineage for each in app.reachable()))
    app.wait_for("the review to be ready", lambda: not app.find_all(role="progress bar"))


def until_invited(app):
    app.find("Done")
    if not app.find_all(re.compile("Play Here$")):
        app.click(re.compile("Use a Phone$"))
    app.find(re.compile("Copy Link$"))


def leave_full_screen(app):
    def is_full():
        return app.front()[0].rect[:2] == (0, 0)

    app.wait_for("the full screen", is_full)
    app.press("F11")
    app.wait_for("the window", lambda: not is_full())


def click_a_card(app):
    """The grid is for the mouse alone. Its field serves the keyboard and screen readers."""
    app.click(app.wait_for("a grid", lambda: [c for c in app.front() if c.lineage.endswith("CardGrid")])[0])


def choose_the_last_item(app):
    """Of a menu that a push button has opened, which Qt doesn't list."""
    app.settle()
    app.press("Up", "Return")


def start_a_blank_sheet(app):
    """Qt lists no menu that a push button opens, so its first item is taken to lie just below the button."""
    drafts = app.find("Drafts")
    app.settle()
    app.click_at(drafts.rect.centre[0], drafts.rect.y + drafts.rect.height + 18)
    app.wait_until_gone(drafts)


def type_a_result(app):
    app.click("Date", "text")
    for words in ("2019-03-02", "41", "-12"):
        app.type(words)
        app.press("Return")
    app.find(re.compile("^Added"), "label")


def cities(moves=None):
    return "lost-cities-15", moves, JUN, GRANDMA


def pletrix(moves=None):
    return "pletrix-09", moves, MINA, JUN


HOME, HISTORY, SHEETS = "View > Home", "View > History", "File > Pletrix Sheets…"
LEARN = "Help > Learn Lost Cities"
KEEP_IN_STEP = "File > Keep in Step…"
ELSEWHERE = "Another stop uses it."
IN_PLAY = "It needs a move on the table first. The games in test_uses.py and the walk make those."
HOTSPOTS = ("^Group ", " to draw$", "^a bonus ", "^[A-E]$")
TUTORIAL_BAR, ADVICE = r"\.tutorial\.", r"\.Row$"
# These begin another game on the same page.
AGAIN = {"^Rematch|^Same D": HOME}
BESIDE_THE_END = {"^(Undo|Take Back|Hint|Moves|Help|Turn|Flip)$|Hotspot$": ELSEWHERE}

STOPS = {
    "home": Stop("HomePage", (HOME,), alike=("^Continue",), opens=("Save a Copy",)),
    "who plays": Stop("WhoPlaysDialog", (HOME, "^Playing: "), alike=("PersonButton$",)),
    "real table": Stop("RealTableDialog", (HOME, "^Pletrix: At the Real Table")),
    "menus": Stop(
        "QMenuBar",
        game=pletrix(40),
        alike=("^Review",),
        opens=("Back Up", "Open a Game"),
        then={"^Full Screen": leave_full_screen},
        left_out={"^Quit$": "Each test of test_uses.py ends with it."},
    ),
    "new game": Stop("NewGameDialog", ("File > New Game…",), then={"hints and coach$": choose_the_last_item}),
    "cities table": Stop("PlayPage", game=cities(21), afresh=True, left_out={"^Undo$": IN_PLAY}),
    "hints and coach": Stop("AssistanceDialog", ("Game > Hints and Coach…",), game=cities(21)),
    "a hint": Stop(
        "PlayPage",
        ("^Hint$",),
        game=("pletrix-09", 1, MINA),
        afresh=True,
        only="^(Help Me Anyway|Try by Myself)$",
        then={"^Help Me Anyway$": until("Play It")},
    ),
    "cities end": Stop("PlayPage", game=cities(), afresh=True, then=AGAIN, left_out=BESIDE_THE_END),
    "pletrix table": Stop(
        "PlayPage",
        game=pletrix(40),
        afresh=True,
        alike=HOTSPOTS,
        left_out={"^Done with Group": IN_PLAY},
    ),
    "pletrix end": Stop("PlayPage", game=pletrix(), afresh=True, then=AGAIN, left_out=BESIDE_THE_END),
    "cities tutorial": Stop("PlayPage", (LEARN, "^Tutorial$"), only=TUTORIAL_BAR),
    "pletrix tutorial": Stop("PlayPage", ("Help > Learn Pletrix", "^Tutorial$"), only="^Home$"),
    "ladder": Stop("LearnPage", ("Help > Learn Pletrix", "Ladder$"), only="RungTile$", alike=("RungTile$",)),
    # Few moves, because the review must be ready before its controls stay as they are.
    "review": Stop(
        "ReviewPage",
        ("Game > Review So Far (Assisted)", until_judged),
        game=pletrix(5),
        afresh=True,
        alike=(ADVICE,),
        left_out={"^Try from Here": ELSEWHERE, "Hotspot$|TableButton$": ELSEWHERE},
    ),
    "review of a finished game": Stop(
        "ReviewPage",
        ("Game > Review", "^Review: This Move"),
        game=cities(),
        afresh=True,
        only="^Try from Here|Score Pad|[hH]ands",
    ),
    "learn": Stop("LearnPage", (LEARN,), alike=("LessonTile$", "^Lesson: ", "^Puzzles: ")),
    "lesson": Stop(
        "LessonPage",
        (LEARN, "^Lesson 1"),
        alike=(ADVICE,),
        then={"Show the Answer": until("^(Next|Finish)$")},
        left_out={"TryMoveTable": "The tables have their own stops."},
    ),
    "puzzles": Stop(
        "PuzzlesPage",
        (LEARN, "^Solve Puzzles", until("Show the Answer")),
        alike=(ADVICE,),
        then={"Show the Answer": until("^(Next|Finish)$")},
        left_out={"TryMoveTable": "The tables have their own stops."},
    ),
    "daily": Stop("DailyPage", ("View > Today's Challenge",), alike=(r"\.Day$",)),
    "history": Stop("HistoryPage", (HISTORY,), left_out={"^Restore": ELSEWHERE}, opens=("Export as CSV",)),
    "history, deleted games": Stop(
        "HistoryPage", (HISTORY, lambda app: app.choose("Kind of game", "Recently deleted")), only="^Restore"
    ),
    "history, several games": Stop(
        "HistoryPage",
        (HISTORY, row(""), lambda app: app.press("ctrl+a")),
        only="^Export…",
        opens=("Export Games to a Folder",),
    ),
    "statistics": Stop("StatisticsPage", ("View > Statistics",)),
    "people": Stop("PeoplePage", ("View > People",)),
    "pair": Stop("PairPage", ("View > People", "^Head to head with")),
    "date": Stop("DateDialog", ("View > Table Dice", "^Date: ")),
    "notebook": Stop(
        "NotebookPage",
        ("View > Table Dice", "^Past Results", type_a_result),
        afresh=True,
        left_out={"^(Save|Cancel)$": "They show only during a correction, which test_notebook.py makes."},
    ),
    "keep score": Stop("KeepScorePage", ("View > Keep Score",), then={"score or cards$": click_a_card}),
    "keep score, pad": Stop(
        "KeepScorePage", (HISTORY, "^Game: Lost Cities", "^Scores"), only="^Play Again|^History"
    ),
    "match": Stop("MatchDialog", ("View > Keep Score", "^Players")),
    "table dice": Stop(
        "TableDicePage", ("View > Table Dice",), alike=("GroupTile$", "Mark the empty cells$")
    ),
    "marking": Stop("MarkingDialog", ("View > Table Dice", "Scores$", "Mark the empty cells$")),
    "night": Stop("NightDialog", ("View > Table Dice", "^Players")),
    "sheets": Stop("SheetsDialog", (SHEETS,), opens=("Import a Sheet", "Export the Sheet")),
    "rename": Stop(
        "RenameDialog", (SHEETS, row("^Orbit"), lambda app: app.press("End"), row("<i>Rocket"), "^Rename")
    ),
    "replace": Stop(
        "ReplaceQuestion",
        (SHEETS, "^Import", lambda app: app.click(household.SHEET_FILE, "cell", count=2)),
        afresh=True,
    ),
    "editor": Stop("EditorPage", (SHEETS, "^Edit$"), alike=("Canvas$",), left_out={"^Drafts": ELSEWHERE}),
    "editor, drafts": Stop(
        "EditorPage", ("File > Sheet Editor",), only="^Drafts", then={"^Drafts": start_a_blank_sheet}
    ),
    "colours": Stop(
        "ColoursDialog", ("File > Sheet Editor", "^Colours"), only="^Panel A: (Usual|Red|Any other)|^Done"
    ),
    "photo": Stop(
        "PhotoDialog",
        ("File > Sheet Editor", "^Trace a Photo"),
        opens=("Choose a Photo",),
        left_out={"^The photo$": "It needs a photo, which test_tracing.py gives it."},
    ),
    "print": Stop(
        "PrintDialog",
        ("File > Print Pletrix Sheet…",),
        left_out={"^Print(er)?$": "The test's desktop has no printer."},
        opens=("Save as PDF",),
    ),
    "phones": Stop("PhonesDialog", ("Game > Play on Phones…", until_invited), game=cities(21)),
    # The names that the tour looks for are English.
    "settings": Stop("SettingsDialog", ("File > Settings…",), then={"한국어": "^Language: English"}),
    "back up": Stop(
        "BackupDialog",
        ("File > Back Up…", lambda app: app.click("Save", "button"), until("^Done$")),
        afresh=True,
    ),
    "restore": Stop("RestoreDialog", ("File > Restore…",), opens=("Choose a Backup", "Choose a Data Folder")),
    "restore, asking": Stop(
        "RestoreDialog",
        (
            "File > Restore…",
            "^Choose a Backup",
            lambda app: app.click(household.BACKUP_FILE, "cell", count=2),
            until("^Add$"),
        ),
        afresh=True,
        only="^Add$",
        then={"^Add$": until("^Added: ", "label")},
    ),
    "keep in step": Stop("StepDialog", (KEEP_IN_STEP,), opens=("Choose a Shared Folder",)),
    "keep in step, with a folder": Stop(
        "StepDialog",
        (
            KEEP_IN_STEP,
            "^Choose a Folder",
            lambda app: app.click("Choose", "button"),
            until("^Last exchanged", "label"),
        ),
        afresh=True,
        only="^Turn Off|^Another Folder|^Exchange Now",
    ),
    "rules": Stop("HelpDialog", ("Help > Rules",)),
    "shortcuts": Stop("ShortcutsDialog", ("Help > Keyboard Shortcuts",)),
    "about": Stop("AboutDialog", ("Help > About Boardgames",)),
}


@pytest.fixture(scope="module")
def household_data(tmp_path_factory):
    return household.fill(tmp_path_factory.mktemp("household"), speed="off").root


@pytest.mark.parametrize("name", STOPS)
def test_every_control_is_used(name, start_app, household_data, data_folder, tmp_path):
    stop, home = STOPS[name], tmp_path / "home"

    def start():
        for folder in filter(lambda each: each.exists(), (data_folder, home)):
            shutil.rmtree(folder)
        shutil.copytree(household_data, data_folder)
        household.fill_documents(home / "Documents")
        return start_app(*([household.write_game(home / "game.boardgame", *stop.game)] if stop.game else []))

    Tour(stop, start, STOPS.values()).run()


def test_every_page_and_dialog_has_a_stop(qapp):
    """A stop fails unless its class shows in the running app, so together these prove that each is seen."""
    from PySide6.QtWidgets import QDialog, QWidget

    import boardgames

    def subclasses(base):
        return {each for child in base.__subclasses__() for each in (child, *subclasses(child))}

    for module in pkgutil.walk_packages(boardgames.__path__, "boardgames."):
        if not {"training", "__main__"} & set(module.name.split(".")):  # Training needs PyTorch.
            importlib.import_module(module.name)
    ours = {each for each in subclasses(QWidget) if each.__module__.startswith("boardgames.")}
    [page] = (each for each in ours if each.__name__ == "Page")
    screens = {each for each in ours if issubclass(each, page | QDialog) and not subclasses(each) & ours}
    assert {each.__name__ for each in screens} == {stop.screen for stop in STOPS.values()} - {"QMenuBar"}
