"""How a household stands in one game's challenges, as one of its people may see it."""

from datetime import date

from boardgames.app.context import AppContext
from boardgames.app.daily.expert_games import ExpertGames
from boardgames.catalogue import title
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player, day_of
from boardgames.host.names import points
from boardgames.household import daily, medals
from boardgames.household.daily_tries import first_tries, streak
from boardgames.household.people import is_guest
from boardgames.language import tr, trn
from boardgames.storage.entry import Entry

_EMOJI = {Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇"}


class Standing:
    def __init__(
        self, context: AppContext, experts: ExpertGames, game: str, player: Player, day: date
    ) -> None:
        """Until it `is_known`, it has no tries. A guest has only the last guest's try at `day`."""
        history = context.history.whole()
        self.is_known = history is not None
        # Deleting a try doesn't give another.
        self.deleted = {entry.id for entry in history.deleted} if history else set()
        entries = [*history.tries, *context.library.unfinished()] if history else []
        self._everyone = first_tries(entries, game)
        self._changes, self._experts, self._game = context.folders.changes, experts, game
        self.is_guest = (person := context.people.id_of(player)) is None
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
        return sorted(entries, key=lambda entry: -daily.score(entry.totals))

    def experts_totals(self, day: date) -> tuple[int, ...] | None:
        """Those that the medal was measured against, even if Expert plays otherwise on this computer."""
        session = self._experts.get(self._game, day)
        if day in self.tries and (earned := medals.earned(self._changes, self.tries[day])) and earned.experts:
            return earned.experts
        return session.state.result().totals if session else None

    def has_experts_game(self, day: date) -> bool:
        return self._experts.get(self._game, day) is not None

    def medal(self, day: date, entry: Entry) -> Medal | None:
        if earned := medals.earned(self._changes, entry):
            return earned.medal
        if not medals.can_earn(entry) or (experts := self.experts_totals(day)) is None:
            return None
        medal = daily.medal(self._game, daily.score(entry.totals), daily.score(experts))
        self._changes.add(medals.earning(entry, medal, experts))
        return medal

    def streak_words(self, today: date) -> str:
        days = 0 if self.is_guest else streak(self.tries, today)
        return trn("{count} day in a row", "{count} days in a row", days) if days else ""

    def message(self, day: date, today: date) -> str:
        """For a messenger. It names no card, roll or total, only the distance from Expert."""
        entry, experts = self.tries[day], self.experts_totals(day)
        lines = [f"{title(self._game)} · {tr('Daily challenge')} {day}"]
        if experts is not None and (medal := self.medal(day, entry)) is not None:
            gap = points(daily.score(entry.totals) - daily.score(experts), signed=True)
            lines.append(f"{_EMOJI[medal]} {medal.title} · {tr('{points} against Expert', points=gap)}")
        return "\n".join(filter(None, (*lines, self.streak_words(today))))
