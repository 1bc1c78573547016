"""All that a panel's dice can show."""

from boardgames.games.pletrix.engine.sheet import Die, Panel
from boardgames.games.pletrix.host.wording import figure_name
from boardgames.host.names import listed
from boardgames.language import tr


def different_dice(panel: Panel) -> list[Die]:
    return list(dict.fromkeys(panel.dice))


def faces_in_words(panel: Panel) -> str:
    dice = different_dice(panel)
    return " ".join(tr("A die's faces: {figures}.", figures=listed(map(figure_name, die))) for die in dice)
