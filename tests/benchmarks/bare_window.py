"""The yardstick for the app's launch: a PySide6 window with nothing in it."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow


class BareWindow(QMainWindow):
    def paintEvent(self, event: QPaintEvent) -> None:
        QTimer.singleShot(0, self.report)

    def report(self) -> None:
        print("painted", flush=True)
        QApplication.quit()


if __name__ == "__main__":
    app = QApplication([])
    window = BareWindow()
    window.resize(1280, 750)
    window.show()
    app.exec()
