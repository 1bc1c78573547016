"""How a household stands in one game's challenges, as one of its people may see it."""

from datetime import date

from boardgames.app.context import AppContext
from boardgames.catalogue import title
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player, day_of
from boardgames.household import daily, medals
from boardgames.household.daily_tries import first_tries, streak
from boardgames.household.medals import Earned
from boardgames.household.people import is_default_name, is_guest
from boardgames.language import tr, trn
from boardgames.storage.entry import Entry

_EMOJI = {Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇"}


def named_people(context: AppContext) -> list[Player]:
    return [person for person in context.people.remembered() if not is_default_name(person.name)]


def grade_words(earned: Earned) -> str:
    parts = [] if earned.medal is None else [str(earned.medal.title)]
    if earned.figure is not None:
        parts.append(tr("Quality of play {figure}", figure=earned.figure))
    return " · ".join(parts)


class Standing:
    def __init__(self, context: AppContext, game: str, player: Player | None, day: date) -> None:
        """Until it `is_known`, it has no tries. A guest has only the last guest's try at `day`."""
        history = context.history.whole()
        self.is_known = history is not None
        # Deleting a try doesn't give another.
        self.deleted = {entry.id for entry in history.deleted} if history else set()
        entries = [*history.tries, *context.library.unfinished()] if history else []
        self._everyone = first_tries(entries, game)
        self._changes, self._game = context.folders.changes, game
        person = context.people.id_of(player) if player else None
        self.is_guest = player is not None and person is None
        self.tries = self._everyone.get(person or "", {})
        if self.is_guest:
            made = (e for e in entries if (e.game, day_of(e.kind)) == (game, day) and is_guest(e.players[0]))
            last = max(made, key=lambda entry: entry.updated, default=None)
            self.tries = {day: last} if last else {}

    def finished(self, day: date) -> list[Entry]:
        """The best first. Empty until one's own try is over, so that nothing is given away."""
        if day not in self.tries or not self.tries[day].over:
            return []
        everyone = (*self._everyone.values(), *([self.tries] if self.is_guest else []))
        entries = (tries[day] for tries in everyone if day in tries and tries[day].over)
        return sorted(entries, key=lambda e: (self.grade(e).rank(), daily.score(e.totals)), reverse=True)

    def grade(self, entry: Entry) -> Earned:
        """Empty if there is none yet."""
        return medals.earned(self._changes, entry) or Earned(None)

    def ungraded(self, month: date) -> list[Entry]:
        """Everybody's tries in that month that still wait for their grade."""
        tries = (each for own in (self.tries, *self._everyone.values()) for each in own.items())
        shown = (entry for day, entry in tries if day.replace(day=1) == month.replace(day=1))
        kept = (entry for entry in shown if medals.can_earn(entry) and entry.id not in self.deleted)
        return [entry for entry in kept if not medals.earned(self._changes, entry)]

    def streak_words(self, today: date) -> str:
        days = 0 if self.is_guest else streak(self.tries, today)
        return trn("{count} day in a row", "{count} days in a row", days) if days else ""

    def message(self, day: date, today: date) -> str:
        """For a messenger. It names no card, roll or total."""
        earned = self.grade(self.tries[day])
        emoji = "" if earned.medal is None else f"{_EMOJI[earned.medal]} "
        heading = f"{title(self._game)} · {tr('Daily challenge')} {day}"
        return "\n".join(filter(None, (heading, emoji + grade_words(earned), self.streak_words(today))))
