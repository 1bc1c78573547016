"""The step under the table."""

from PySide6.QtWidgets import QApplication

from boardgames.language import speaking


def test_the_first_step_gives_the_goal_and_none_is_cut_off(window):
    window.navigator.start_tutorial("lost-cities")
    label, tutorial = window.page.tutorial_bar.text, window.page.model.tutorial
    assert label.text().startswith("The goal is")
    texts = [step.text for step in tutorial.steps if step.text]
    for size in ((900, 460), (1366, 768)):
        window.window().resize(*size)
        QApplication.processEvents()
        for language in ("en", "ko"):
            for text in texts:
                with speaking(language):
                    label.setText(str(text))
                assert label.heightForWidth(label.width()) <= label.height(), (size, label.text())
