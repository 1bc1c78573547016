import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtWidgets import QApplication, QLineEdit

from boardgames.app.paper import dialog as print_dialog
from boardgames.app.paper.dialog import PrintDialog
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.paper.subjects import BlankSheet
from boardgames.language import speaking
from tests.views.paper import pdf


@pytest.fixture
def printers(monkeypatch):
    """The names of the printers, so that no test finds a real one."""
    names = []
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: names)
    monkeypatch.setattr(QPrinterInfo, "defaultPrinterName", lambda: "")
    monkeypatch.setattr(QPrinterInfo, "printerInfo", lambda name: QPrinterInfo())
    return names


@pytest.fixture
def opened(context, qtbot, printers):
    def open_dialog(**subject):
        dialog = PrintDialog(context, None, **subject)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return open_dialog


@pytest.fixture
def click(qtbot):
    return lambda widget: qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)


@pytest.fixture
def save(qtbot, click):
    """Answers the real file dialog with a path, or with Esc."""

    def press(dialog, path):
        def answer():
            field = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
            field.setText(str(path or ""))
            qtbot.keyClick(field, Qt.Key.Key_Return if path else Qt.Key.Key_Escape)

        QTimer.singleShot(0, answer)
        click(dialog.pdf_button)

    return press


def test_choices_reach_the_preview_and_the_pdf_and_are_remembered(opened, click, save, qtbot, tmp_path):
    dialog = opened(blank=("pletrix", BlankSheet(generate_sheet("1K7M-Q2XD"))))
    choices, seen = dialog.choices, [dialog.preview.grab().toImage()]
    click(choices.paper.buttons["a4"])
    for choice, value in (
        (choices.paper, "letter"),
        (choices.per_page, 2),
        (choices.ink, True),
        (choices.language, "ko"),
    ):
        click(choice.buttons[value])
        seen.append(dialog.preview.grab().toImage())
    assert seen[1] != seen[2] != seen[3] != seen[4]
    qtbot.keyClick(choices.copies, Qt.Key.Key_Up)
    qtbot.keyClick(choices.extras["rules"], Qt.Key.Key_Space)
    assert dialog.page_label.text() == "Page 3 of 3"
    click(dialog.previous_button)
    assert dialog.page_label.text() == "Page 2 of 3"
    save(dialog, tmp_path / "family")
    pages = PdfReader(tmp_path / "family.pdf").pages
    assert [pdf.size_of(page) for page in pages] == [(279, 216), (279, 216), (216, 279)]
    assert "1K7M-Q2XD" in pdf.text_of(pages[0]) and "이름" in pdf.text_of(pages[0])
    assert dialog.status.text() == "Saved as family.pdf"
    dialog.reject()
    job = opened().choices.job()
    assert (job.paper, job.per_page, job.ink_saving, job.language, job.extras) == (
        "letter",
        2,
        True,
        "ko",
        ("rules",),
    )
    assert job.copies == 1


def test_the_language_follows_the_window_and_odd_settings_are_ignored(opened, context):
    opened().reject()
    for key in ("print_paper", "print_per_page", "print_rules"):
        context.settings.set(key, "nonsense")
    with speaking("ko"):
        dialog = opened()
        assert (dialog.choices.job().language, dialog.choices.job().per_page) == ("ko", 1)
        assert dialog.minimumSizeHint().width() <= 1000 and dialog.minimumSizeHint().height() <= 560


@pytest.mark.parametrize(
    ("name", "words", "extras"), [("pletrix-05", "Total218", True), ("lost-cities-03", "Total3310", False)]
)
def test_the_open_game_is_on_offer(opened, save, qtbot, tmp_path, name, words, extras):
    dialog = opened(session=pdf.example(name))
    qtbot.keyClick(dialog.choices.subject, Qt.Key.Key_End)
    assert dialog.choices.extras["rules"].isEnabled() == extras
    save(dialog, tmp_path / "game.pdf")
    assert words in pdf.text_of(PdfReader(tmp_path / "game.pdf").pages[0])


def test_without_a_printer_it_says_so_and_a_cancelled_save_writes_nothing(opened, save):
    dialog = opened()
    assert not dialog.print_button.isEnabled()
    assert "No printer" in dialog.status.text()
    save(dialog, None)
    assert dialog.status.text() == "Cancelled. Nothing was saved."


def test_a_folder_that_has_gone_gets_a_message(opened, click, monkeypatch, tmp_path):
    monkeypatch.setattr(print_dialog, "ask_where_to_save", lambda *_: tmp_path / "gone" / "a.pdf")
    dialog = opened()
    click(dialog.pdf_button)
    assert "The folder can't be found" in dialog.status.text()
    assert dialog.isVisible() and not dialog.open_button.isVisible()


def test_a_printer_that_has_gone_gets_a_message(opened, printers, click):
    printers.append("Kitchen")
    dialog = opened()
    click(dialog.print_button)
    assert dialog.status.text() == "The printer Kitchen is no longer there. Nothing was printed."


@pytest.mark.parametrize(
    ("file", "state", "message"),
    [
        ("job.pdf", None, "Sent 2 pages to Kitchen."),
        ("job.pdf", QPrinter.PrinterState.Aborted, "Printing was cancelled."),
        ("gone/job.pdf", None, "The printer didn't take the job"),
    ],
)
def test_printing(opened, printers, click, qtbot, monkeypatch, tmp_path, file, state, message):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / file))
    if state:
        printer.printerState = lambda: state
    monkeypatch.setattr(print_dialog, "open_printer", lambda name: printer)
    printers.append("Kitchen")
    dialog = opened()
    click(dialog.choices.paper.buttons["a4"])
    click(dialog.choices.per_page.buttons[2])
    qtbot.keyClick(dialog.choices.extras["dice_faces"], Qt.Key.Key_Space)
    click(dialog.print_button)
    assert dialog.status.text().startswith(message)
    if message.startswith("Sent"):
        assert [pdf.size_of(page) for page in PdfReader(tmp_path / file).pages] == [(210, 297)] * 2


def test_it_says_how_many_sheets_come_out_even_with_no_printer(opened, click):
    choices = opened().choices
    assert choices.outcome.text() == "Makes 1 sheet"
    choices.copies.setValue(4)
    click(choices.per_page.buttons[2])
    click(choices.extras["rules"])
    assert choices.outcome.text() == "Makes 8 sheets"
    choices.subject.setCurrentIndex(1)
    assert choices.outcome.text() == "Makes 8 score pads"


def test_it_offers_each_strategy_card(opened):
    dialog = opened()
    dialog.choices.choose_strategy("pletrix")
    assert dialog.choices.subject.currentText() == dialog.choices.job().title() == "Pletrix strategy card"
    assert len(dialog.choices.job().pages()) == 1
    assert not any(box.isEnabled() for box in dialog.choices.extras.values())
