"""What the table says: the next thing to do, the steps of the round, and a caption for each group."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from boardgames.games.pletrix.engine.board import ERROR_BOXES, Gain, Piece
from boardgames.games.pletrix.engine.figures import cornered, orientations
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS, SINGLES_OWED, Bonus, C
from boardgames.games.pletrix.host.ghost import Hand, panels_for
from boardgames.games.pletrix.host.readout import holder
from boardgames.games.pletrix.host.rescue import Rescue, is_stuck, rescues
from boardgames.games.pletrix.host.turn import (
    DONE,
    choosing,
    ends_game,
    fit_for,
    forced,
    is_last_step,
    just_earned,
)
from boardgames.games.pletrix.host.wording import BONUS_NAMES, figure_name, gain_names
from boardgames.host.names import listed
from boardgames.host.timeline import Timeline
from boardgames.language import Text, tr, trn

_FITS = (Text("No room"), Text("One fits"), Text("Both fit"))


class _Handling(NamedTuple):
    """The sentences that depend on what the person holds: a mouse or a phone."""

    take: Text
    draw: Text
    draw_first: Text
    drop: Text
    fill: Text
    spend: Text
    copy: Text


_BY_MOUSE = _Handling(
    Text("Point at a pair of dice to see where it would go, and click to take it."),
    Text("Click to draw. Turn: wheel or R. Flip: right click or F."),
    Text("The first figure must cover a hollow star. Turn: wheel or R. Flip: right click or F."),
    Text("Pick a column, and the figure falls. Turn: wheel or R. Flip: right click or F."),
    Text("Click a lit cell in any panel."),
    Text("It can go in any panel. Esc keeps it for later."),
    Text("Click one of your two dice, or press 1 or 2. Esc keeps the Copy."),
)
_BY_TOUCH = _Handling(
    Text("Tap a pair of dice to see where it would go."),
    Text("Tap a lit cell, or drag the figure into place."),
    Text("The first figure must cover a hollow star. Tap one."),
    Text("Tap a column, and the figure falls."),
    Text("Tap a lit cell in any panel."),
    Text("It can go in any panel. Tap it again to keep it for later."),
    Text("Tap one of your two dice."),
)


@dataclass(frozen=True)
class Situation:
    """A position as one viewer faces it, with whatever they have selected."""

    game: Game
    names: Sequence[str]
    acting: bool = False  # Whether the viewer is to move. If not, the rest stays empty.
    choice: Game | None = None  # The position in which they are picking a group.
    rescues: Sequence[Rescue] = ()
    earned: Sequence[Gain] = ()  # By their latest figure.
    given: bool = False  # Their group came to hand without a choice.
    binding: bool = False  # Their choice lets people on phones start drawing, so it can't be undone.
    hand: Hand | None = None
    copying: bool = False  # Whether a Copy waits for its die.
    pointed: int | None = None  # The group under the pointer or the arrow keys.
    aside: int | None = None  # The group that End Turn will set aside.
    suggested: Move | None = None
    by_touch: bool = False

    @classmethod
    def of(
        cls, timeline: Timeline[Game], names: Sequence[str], acting: bool, phones: Collection[int] = ()
    ) -> "Situation":
        """With nothing selected. `phones` are seats."""
        game = timeline.view(None)
        if not acting:
            return cls(game, names)
        before = timeline.view(None, timeline.moves_made - 1)
        given = bool(game.held and not before.held and forced(before))
        ways_out = rescues(game) if is_stuck(game) else ()
        binding = game.step.role == Role.NEXT and any(
            step.role == Role.LAST and step.seat in phones for step in game.steps
        )
        return cls(game, names, True, choosing(game), ways_out, just_earned(timeline), given, binding)

    @property
    def setting_aside(self) -> bool:
        return self.choice is not None and self.choice.step.role == Role.ASIDE

    @property
    def handling(self) -> _Handling:
        return _BY_TOUCH if self.by_touch else _BY_MOUSE


@dataclass(frozen=True)
class Prompt:
    title: str
    detail: str = ""
    urgent: bool = False


@dataclass(frozen=True)
class RoundStep:
    """One of the steps of a round."""

    label: str
    group: int | None  # Once it has been chosen.
    current: bool


@dataclass(frozen=True)
class GroupStatus:
    caption: str
    held: bool = False
    gone: bool = False  # Drawn or set aside.
    aside: bool = False
    open: bool = False  # The person may click it now.
    cramped: bool = False  # The caption warns that a figure would not fit.


def prompt(now: Situation, latest: str) -> Prompt:
    """For a game that isn't over. `latest` describes the last move."""
    game, names = now.game, now.names
    if game.to_move is None:
        return Prompt(tr("{name} rolls the dice", name=names[game.active]), latest)
    if not now.acting:
        return Prompt(_rival_title(game, names[game.to_move]), latest)
    said = _drawing(now) if now.hand or now.copying else _deciding(now)
    return Prompt(said.title, " ".join(filter(None, [_lead_in(now), said.detail])), said.urgent)


def _rival_title(game: Game, name: str) -> str:
    if game.held or game.step.role == Role.LAST:
        panel = game.held.panel if game.held else game.on_offer()[0]
        return tr("{name} is drawing group {panel}", name=name, panel=LETTERS[panel])
    if game.step.role == Role.ASIDE:
        return tr("{name} is setting a group aside", name=name)
    return tr("{name} is choosing a group", name=name)


def _lead_in(now: Situation) -> str:
    """What has just been earned, or why a group came to hand without a click."""
    if earned := [gain for gain in now.earned if now.game.owed or gain.bonus not in SINGLES_OWED]:
        return tr("Earned: {bonuses}.", bonuses=gain_names(earned))
    if not now.given:
        return ""
    return tr("You get the last group.") if now.game.step.role == Role.LAST else tr("Only this group fits.")


def _drawing(now: Situation) -> Prompt:
    game, hand, wanted = now.game, now.hand, now.suggested
    assert game.held
    if hand is None:
        return Prompt(tr("Choose the figure to copy"), str(now.handling.copy))
    ending = _ending_warning(game, hand)
    if hand.verb == Verb.FILL:
        title = trn("Fill {count} single cell", "Fill {count} single cells", game.owed)
        return Prompt(title, ending or str(now.handling.fill))
    panel = game.held.panel
    if wanted and wanted.cells and cornered(wanted.cells) in set(orientations(hand.figure)) - {hand.figure}:
        how = tr("Turn or flip the figure until it matches the marked place.")
    elif ending:
        how = ending
    elif hand.verb == Verb.SPEND:
        how = str(now.handling.spend)
    elif not game.board.filled[panel]:
        how = str(now.handling.draw_first)
    elif panel == C:
        how = str(now.handling.drop)
    else:
        how = str(now.handling.draw)
    if hand.verb == Verb.SPEND:
        return Prompt(tr("Draw your bonus {figure}", figure=figure_name(hand.figure)), how)
    count = len(game.held.undrawn)
    title = trn(
        "Draw {count} more figure in panel {panel}",
        "Draw {count} figures in panel {panel}",
        count,
        panel=LETTERS[panel],
    )
    return Prompt(title, how)


def _ending_warning(game: Game, hand: Hand) -> str:
    for panel in panels_for(game, hand):
        empty = game.sheet.panels[panel].cells & ~game.board.filled[panel]
        if ends_game(game.board, Piece(panel, empty)) and empty in game.places(panel, hand.figure):
            return tr("Completing panel {panel} ends the game, with no Undo.", panel=LETTERS[panel])
    return ""


def _deciding(now: Situation) -> Prompt:
    game, choice = now.game, now.choice
    if is_stuck(game):
        said = _stuck(game, now.rescues)
        return replace(said, detail=f"{said.detail} {_last_turn_warning(game)}".strip())
    if now.suggested and now.suggested.verb in (Verb.DOUBLE, Verb.COPY, Verb.REROLL, Verb.SPEND):
        return Prompt(tr("Use the marked bonus"))
    # Only a saved bonus keeps a group in hand once it is drawn. Choosing the next group lets go of it.
    spare = tr("You can still use a saved bonus first.") if game.held and len(game.legal_moves()) > 1 else ""
    if choice is None:
        detail = " ".join(filter(None, [_last_turn_warning(game), spare]))
        return Prompt(tr("All drawn. End your turn"), detail or tr("Until you do, Undo is free."))
    if now.suggested == DONE:
        return Prompt(tr("Be done with this group"), tr("A bonus that you don't use now stays saved."))
    return _setting_aside(now, choice, spare) if now.setting_aside else _taking(now, choice, spare)


def _last_turn_warning(game: Game) -> str:
    last = game.why_not(DONE) is None and game.play(DONE).over
    return tr("This is the last turn of the game.") if last else ""


def _setting_aside(now: Situation, choice: Game, spare: str) -> Prompt:
    title = (
        tr("Set one group aside")
        if now.aside is None
        else tr("End your turn to set {panel} aside", panel=LETTERS[now.aside])
    )
    plain = tr("Nobody gets that group. Your rivals are left with the other two.")
    return Prompt(title, _left_over(now, choice) or spare or plain)


def _taking(now: Situation, choice: Game, spare: str) -> Prompt:
    role = choice.step.role
    if role == Role.LAST:
        return Prompt(tr("The last group is yours"))
    fits = any(map(choice.group_fits, choice.on_offer()))
    cramped = "" if fits else tr("No group fits, but you must take one.")
    if role == Role.FIRST:
        reroll = tr("Or Re-roll all ten dice, which is final.") if choice.board.saved(Bonus.REROLL) else ""
        return Prompt(tr("Take your first group"), f"{cramped or now.handling.take} {reroll}".strip())
    if role == Role.SECOND:
        detail = f"{cramped} {spare}".strip() or tr("Each group goes in the panel with its letter.")
        return Prompt(tr("Take your second group"), detail)
    if now.binding:
        rest = f"{cramped} {tr('Your choice is final: the others start on the last group at once.')}".strip()
    elif choice.seats > 2:
        rest = cramped or tr("The one that you leave goes to everybody else.")
    else:
        rest = cramped or tr("Nobody gets the other one.")
    return Prompt(tr("Take one of the two groups left"), rest)


def _stuck(game: Game, rescues: Sequence[Rescue]) -> Prompt:
    assert game.held
    letter = LETTERS[game.held.panel]
    title = tr("Nothing more fits in panel {panel}", panel=letter)
    if game.held.was_complete:
        title = tr("Panel {panel} is full already", panel=letter)
    saving = [rescue for rescue in rescues if rescue.spares_error]
    bonuses = listed(
        tr("a bonus {figure}", figure=figure_name(rescue.figure))
        if rescue.figure
        else BONUS_NAMES[Bonus(rescue.verb.value)]
        for rescue in (saving or rescues)[:3]
    )
    if game.board.errors == ERROR_BOXES:
        detail = tr("Your error boxes are full, so this costs nothing more.")
    elif saving:
        detail = tr("A saved bonus can still spare you the error: {bonuses}.", bonuses=bonuses)
    elif rescues:
        detail = tr("Before you mark the error, you can still use: {bonuses}.", bonuses=bonuses)
    else:
        detail = tr("Mark an error. It costs no points, but a third one brings the end.")
    return Prompt(title, detail, urgent=True)


def aside_candidate(now: Situation) -> int | None:
    """The group whose setting aside is being previewed."""
    if now.choice is None or not now.setting_aside:
        return None
    return now.pointed if now.pointed in now.choice.on_offer() else now.aside


def _left_over(now: Situation, choice: Game) -> str:
    if (candidate := aside_candidate(now)) is None:
        return ""
    rival = choice.steps[3].seat
    first, second = (
        f"{LETTERS[p]} ({str(_FITS[fit_for(choice, rival, p)]).lower()})"
        for p in choice.on_offer()
        if p != candidate
    )
    sentence = tr(
        "{name} would choose between {first} and {second}.",
        name=now.names[rival],
        first=first,
        second=second,
    )
    return f"{sentence} {tr('The rest get the other.')}" if choice.seats > 2 else sentence


def round_steps(now: Situation) -> list[RoundStep]:
    game = now.game
    following = now.names[(game.active + 1) % game.seats]
    labels = [tr("step|Take"), tr("step|Take"), tr("step|Set aside"), following, tr("The others")]
    ahead = now.choice or game
    current = min(4, len(ahead.chosen) - (ahead.held is not None)) if game.to_move is not None else -1
    return [
        RoundStep(label, game.chosen[index] if index < len(game.chosen) else None, index == current)
        for index, label in enumerate(labels[: len(game.steps)])
    ]


def group_status(now: Situation, panel: int) -> GroupStatus:
    game, choice = now.game, now.choice
    if not game.faces:
        return GroupStatus("", gone=True)
    if caption := holder(game, now.names, panel):
        held = bool(game.held and game.held.panel == panel)
        aside = game.chosen[2:3] == (panel,)
        return GroupStatus(caption, held, gone=not held and panel not in game.on_offer(), aside=aside)
    if game.over or len(game.chosen) == len(game.steps):
        return GroupStatus(tr("Not used"))
    if choice is None:
        return GroupStatus(tr("On offer"))
    if now.setting_aside:
        if panel == aside_candidate(now):
            return GroupStatus(tr("Set aside"), aside=True, open=True)
        left = tr("Left for rivals") if aside_candidate(now) is not None else tr("On offer")
        return GroupStatus(left, open=True)
    fit = fit_for(choice, choice.step.seat, panel)
    return GroupStatus(str(_FITS[fit]), open=panel in choice.takeable(), cramped=fit < 2)


def closing_label(now: Situation) -> str:
    game = now.game
    if now.aside is not None:
        return tr("Set {panel} Aside and End Turn", panel=LETTERS[now.aside])
    if not now.acting or game.held is None:
        return tr("End Turn")
    if game.owed:
        return tr("Give Up Single Cells")
    if is_stuck(game) and game.board.errors < ERROR_BOXES:
        return tr("Mark Error and End Turn") if is_last_step(game) else tr("Mark Error")
    return tr("End Turn") if is_last_step(game) else tr("Done with Group")
