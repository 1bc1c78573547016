"""What makes the scores of two matches of Lost Cities comparable."""

from boardgames.engine.lost_cities.rules import Match
from boardgames.language import tr, trn
from boardgames.storage.variant import Options


def options(match: Match) -> Options:
    return {"rounds": match.rounds, "suits": len(match.suits)}


def describe(options: Options, seats: int) -> list[str]:
    return [
        trn("history|{count} round", "history|{count} rounds", int(options["rounds"])),
        *([tr("history|Six expeditions")] if options["suits"] == 6 else []),
        *([tr("history|Teams")] if seats == 4 else []),
    ]
