"""How a household stands in one game's challenges, as one of its people may see it."""

from datetime import date

from boardgames.app.context import AppContext
from boardgames.app.daily.expert_games import ExpertGames
from boardgames.catalogue import title
from boardgames.engine.medals import Medal
from boardgames.engine.record import Player
from boardgames.host.names import points
from boardgames.household import daily
from boardgames.household.daily_tries import first_tries, streak
from boardgames.language import tr, trn
from boardgames.storage.entry import Entry

_EMOJI = {Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇"}


class Standing:
    def __init__(
        self, context: AppContext, experts: ExpertGames, game: str, player: Player, seconds: float
    ) -> None:
        library = context.library
        deleted = library.deleted(seconds)  # Deleting a try doesn't give another.
        self.deleted = {entry.id for entry in deleted}
        self._everyone = first_tries((*deleted, *library.unfinished(), *library.history(seconds)), game)
        self._experts, self._game = experts, game
        self.tries = self._everyone.get(context.people.id_of(player) or "", {})

    def finished(self, day: date) -> list[Entry]:
        """The best first. Empty until one's own try is over, so that nothing is given away."""
        if day not in self.tries or not self.tries[day].over:
            return []
        entries = (tries[day] for tries in self._everyone.values() if day in tries and tries[day].over)
        return sorted(entries, key=lambda entry: -daily.score(entry.totals))

    def experts_totals(self, day: date) -> tuple[int, ...] | None:
        session = self._experts.get(self._game, day)
        return session.state.result().totals if session else None

    def medal(self, day: date, entry: Entry) -> Medal | None:
        if not entry.over or entry.assisted or (experts := self.experts_totals(day)) is None:
            return None
        return daily.medal(self._game, daily.score(entry.totals), daily.score(experts))

    def streak_words(self, today: date) -> str:
        days = streak(self.tries, today)
        return trn("{count} day in a row", "{count} days in a row", days) if days else ""

    def message(self, day: date, today: date) -> str:
        """For a messenger. It names no card, roll or total, only the distance from Expert."""
        entry, experts = self.tries[day], self.experts_totals(day)
        lines = [f"{title(self._game)} · {tr('Daily challenge')} {day}"]
        if experts is not None and (medal := self.medal(day, entry)) is not None:
            gap = points(daily.score(entry.totals) - daily.score(experts), signed=True)
            lines.append(f"{_EMOJI[medal]} {medal.title} · {tr('{points} against Expert', points=gap)}")
        return "\n".join(filter(None, (*lines, self.streak_words(today))))
