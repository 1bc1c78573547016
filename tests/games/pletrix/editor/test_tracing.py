import struct
import zlib

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, QRectF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QImageReader, QPainter, QTransform
from PySide6.QtWidgets import QApplication

from boardgames.games.pletrix.editor.photo_reading import LONGEST_SIDE, read_photo
from boardgames.games.pletrix.editor.tracing import first_tracing
from boardgames.games.pletrix.engine.sheet import A, B, C
from tests.app.helpers import click, open_dialog
from tests.games.pletrix.editor.photos import phone_jpeg

LEFT = Qt.MouseButton.LeftButton
PAPER = QTransform(40, 3, 0.004, -4, 42, 0.008, 120, 90, 1)  # From its cells to the photo.
BLACK = {(0, 0), (5, 0), (2, 3), (7, 4)}
CORNERS = [PAPER.map(QPointF(*corner)) for corner in ((0, 0), (6, 0), (6, 6), (0, 6))]


def blank(width, height):
    image = QImage(width, height, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.white)
    return image


def slanted_photo():
    image = blank(900, 700)
    with QPainter(image) as painter:
        painter.setTransform(PAPER)
        for cell in BLACK:
            painter.fillRect(QRectF(*cell, 1, 1), Qt.GlobalColor.black)
    return image


def black_cells(tracing):
    """Counted from the first corner."""
    cells, corner = tracing.straightened.scaled(tracing.grid.size()), tracing.framed.topLeft()
    return {
        (x - corner.x(), y - corner.y())
        for x in range(cells.width())
        for y in range(cells.height())
        if cells.pixelColor(x, y).alpha() and cells.pixelColor(x, y).value() < 100
    }


def png_header(width, height):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT")


@pytest.fixture(autouse=True)
def allocation_limit():
    before = QImageReader.allocationLimit()
    yield
    QImageReader.setAllocationLimit(before)


def test_fifty_megapixels_come_upright_and_small_whatever_the_name(qapp, tmp_path):
    image = blank(8160, 6120)
    with QPainter(image) as painter:
        painter.fillRect(QRect(0, 0, 800, 800), Qt.GlobalColor.black)
    (path := tmp_path / "우리 집@2x.png").write_bytes(phone_jpeg(image, 6))
    photo = read_photo(path).image()
    assert (photo.width(), photo.height()) == (1920, LONGEST_SIDE)
    assert [photo.pixelColor(x, 50).value() for x in (50, 1870)] == [255, 0]


def test_a_clear_scan_lies_on_white(qapp, tmp_path):
    image = QImage(33, 21, QImage.Format.Format_RGBA64)
    image.fill(Qt.GlobalColor.transparent)
    image.setPixelColor(32, 20, Qt.GlobalColor.red)
    image.save(str(tmp_path / "scan.png"))
    photo = read_photo(tmp_path / "scan.png").image()
    assert [photo.pixelColor(*at).name() for at in ((0, 0), (32, 20))] == ["#ffffff", "#ff0000"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
        (b"%PDF-1.4", "isn't a JPEG or PNG"),
        (b"", "isn't a JPEG or PNG"),
        (b"\xff\xd8\xff\xe0 and no more", "damaged"),
        (png_header(20_000, 20_000), "120 megapixels"),
        (None, "can't be opened"),
    ],
)
def test_what_cannot_be_read_says_why(qapp, tmp_path, data, words):
    if data is not None:
        (tmp_path / "photo.jpg").write_bytes(data)
    assert words in str(read_photo(tmp_path / "photo.jpg"))


def test_the_grid_slides_in_perspective_suits_other_panels_and_never_folds(qapp):
    tracing = first_tracing(slanted_photo(), A)
    for index in (0, 1, 3, 2):
        tracing = tracing.with_corner(index, CORNERS[index])
    assert black_cells(tracing) == black_cells(tracing.for_panel(C)) == BLACK
    slid = tracing.for_panel(B).slid(CORNERS[0], PAPER.map(QPointF(3, 2)))
    assert black_cells(slid) == {(x - 3, y - 2) for x, y in BLACK}
    assert tracing.with_corner(0, CORNERS[2]) is tracing.slid(CORNERS[0], QPointF(-900, 0)) is tracing


def test_tracing_by_mouse_and_keys_stores_no_photo(editor, context, qtbot, tmp_path):
    hand = editor()
    (heic := tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0")
    (path := tmp_path / "IMG_2.jpg").write_bytes(phone_jpeg(slanted_photo()))
    (dropped := QMimeData()).setUrls([QUrl.fromLocalFile(heic)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPoint(400, 300), Qt.DropAction.CopyAction, dropped, LEFT, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(hand.page, event)
    dialog = open_dialog(hand.page)
    qtbot.waitUntil(
        lambda: "“IMG_1.HEIC” can't be used. It is a HEIC" in dialog.status.text(), timeout=30_000
    )
    dialog.read(path)
    view = dialog.view
    qtbot.waitUntil(lambda: view.tracing is not None, timeout=30_000)
    qtbot.wait(1)
    for index in (0, 1, 3, 2):
        start, end = (view.to_view.map(at).toPoint() for at in (view.tracing.corners[index], CORNERS[index]))
        qtbot.mousePress(view, LEFT, pos=start)
        qtbot.mouseMove(view, end + QPoint(20 * (index == 2), 0))
        qtbot.mouseRelease(view, LEFT, pos=end)
    qtbot.keyClick(view, Qt.Key.Key_3)
    for _ in range(2):
        qtbot.keyClick(view, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert black_cells(hand.page.model.tracing) == BLACK and hand.page.document.is_settled

    def shade():
        return hand.page.canvas.grab().toImage().pixelColor(hand.point((4, 4))).value()

    hand.drag((4, 4), (6, 4))
    assert shade() < 160
    click(hand.page.photo.show_button)
    assert shade() == 255
    files = (each for each in context.folders.root.rglob("*") if not each.name.startswith("cover-"))
    stored = [each.read_bytes() for each in files if each.is_file()]
    assert hand.sheet.panels[A].cells and all(len(data) < 5000 and b"IMG_2" not in data for data in stored)

    hand.open("B")
    click(hand.page.photo.photo_button)
    dialog = open_dialog(hand.page)
    assert black_cells(dialog.view.tracing) == BLACK
    qtbot.keyClick(dialog.view, Qt.Key.Key_Escape)
    hand.window.navigator.pages.reload()
    assert list(hand.page.model.tracings) == [A]
