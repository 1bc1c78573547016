"""Chooses the language, for our own texts and for Qt's dialogs alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from boardgames.assets import resource_path
from boardgames.language import LANGUAGES, set_language

if TYPE_CHECKING:
    from boardgames.storage.settings import Settings

SYSTEM = "system"
_translators: list[QTranslator] = []


def system_language() -> str:
    wanted = (name.replace("_", "-").partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((language for language in wanted if language in LANGUAGES), "en")


def apply_language(settings: Settings) -> None:
    chosen = settings.get("language", SYSTEM)
    language = chosen if chosen in LANGUAGES else system_language()
    set_language(language)
    native = QLocale.system().name().startswith(language)
    QLocale.setDefault(QLocale.system() if native else QLocale(language))
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    if language == "en":
        return
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("qt_gaps", str(resource_path("translations"))),
    ):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)
