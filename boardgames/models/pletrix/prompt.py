"""What the table says: the next thing to do, the steps of the round, and a caption for each group."""

from dataclasses import dataclass

from boardgames.engine.pletrix.board import ERROR_BOXES
from boardgames.engine.pletrix.figures import cornered, orientations
from boardgames.engine.pletrix.moves import Verb
from boardgames.engine.pletrix.rounds import Role
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.pletrix.sheet import LETTERS, SINGLES_OWED, Bonus, C
from boardgames.language import Text, tr, trn
from boardgames.models.pletrix import ending
from boardgames.models.pletrix.model import PletrixModel
from boardgames.models.pletrix.readout import holder
from boardgames.models.pletrix.rescue import Rescue, is_stuck
from boardgames.models.pletrix.turn import fit_for, forced, gains, is_last_step, turn_start
from boardgames.models.pletrix.wording import BONUS_NAMES, figure_name, gain_names, listed

_FITS = (Text("No room"), Text("One fits"), Text("Both fit"))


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


def prompt(model: PletrixModel) -> Prompt:
    game, names = model.state, model.names
    latest = model.describe(len(model.moves) - 1) if model.moves else ""
    if game.over:
        return Prompt(ending.verdict(game, names, model.best), ending.cause(game, names))
    if model.enlarged is not None:
        title = tr("This is {name}'s sheet", name=names[model.enlarged])
        waiting = tr("It is your turn. Click the sheet or press Esc to go back to yours.")
        return Prompt(
            title, waiting if model.persons_turn else tr("Click the sheet or press Esc to go back.")
        )
    if model.reviewing:
        played = tr("Played: {move}", move=model.phrase(str(model.alternative))) if model.alternative else ""
        if model.suggestion:
            return Prompt(tr("pletrix|Better: {move}", move=model.phrase(model.suggestion)), played)
        return Prompt(tr("pletrix|{name}'s turn", name=names[model.shown]), played or latest)
    if game.to_move is None:
        return Prompt(tr("{name} rolls the dice", name=names[game.active]), latest)
    if not model.persons_turn:
        return Prompt(_rival_title(game, names[game.to_move]), latest)
    said = _drawing(model) if model.hand or model.copying else _deciding(model)
    title = f"{names[game.to_move]}: {said.title}" if len(model.people) > 1 else said.title
    return Prompt(
        title, " ".join(filter(None, [_just_earned(model) or _just_given(model), said.detail])), said.urgent
    )


def _rival_title(game: Game, name: str) -> str:
    if game.held or game.step.role == Role.LAST:
        panel = game.held.panel if game.held else game.on_offer()[0]
        return tr("{name} is drawing group {panel}", name=name, panel=LETTERS[panel])
    if game.step.role == Role.ASIDE:
        return tr("{name} is setting a group aside", name=name)
    return tr("{name} is choosing a group", name=name)


def _just_earned(model: PletrixModel) -> str:
    """All that the latest figure has earned, through any chain of single cells."""
    states, game = model.states, model.state
    index = len(model.moves) - 1
    while index > turn_start(states) and model.moves[index].startswith((Verb.FILL, Verb.SKIP, Verb.DONE)):
        index -= 1
    earned = gains(states[index].boards[game.step.seat], game.board) if index >= turn_start(states) else []
    earned = [gain for gain in earned if game.owed or gain.bonus not in SINGLES_OWED]
    return tr("Earned: {bonuses}.", bonuses=gain_names(earned)) if earned else ""


def _just_given(model: PletrixModel) -> str:
    """Why a group came to hand without a click."""
    before = model.states[-2]
    if before.held or not model.state.held or forced(before) is None:
        return ""
    return tr("You get the last group.") if before.step.role == Role.LAST else tr("Only this group fits.")


def _drawing(model: PletrixModel) -> Prompt:
    game, hand, wanted = model.state, model.hand, model.suggested
    assert game.held
    if hand is None:
        return Prompt(
            tr("Choose the figure to copy"),
            tr("Click one of your two dice, or press 1 or 2. Esc keeps the Copy."),
        )
    if hand.verb == Verb.FILL:
        title = trn("Fill {count} single cell", "Fill {count} single cells", game.owed)
        return Prompt(title, tr("Click a lit cell in any panel."))
    panel = game.held.panel
    if wanted and wanted.cells and cornered(wanted.cells) in set(orientations(hand.figure)) - {hand.figure}:
        how = tr("Turn or flip the figure until it matches the marked place.")
    elif hand.verb == Verb.SPEND:
        how = tr("It can go in any panel. Esc keeps it for later.")
    elif not game.board.filled[panel]:
        how = tr("The first figure must cover a hollow star. Turn: wheel or R. Flip: right click or F.")
    elif panel == C:
        how = tr("Pick a column, and the figure falls. Turn: wheel or R. Flip: right click or F.")
    else:
        how = tr("Click to draw. Turn: wheel or R. Flip: right click or F.")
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


def _deciding(model: PletrixModel) -> Prompt:
    game, choice = model.state, model.choice
    if is_stuck(game):
        return _stuck(game, model.rescues)
    if model.suggested and model.suggested.verb in (Verb.DOUBLE, Verb.COPY, Verb.REROLL, Verb.SPEND):
        return Prompt(tr("Use the marked bonus"))
    spare = tr("You can still use a saved bonus first.") if game.held and len(game.legal_moves()) > 1 else ""
    if choice is None:
        return Prompt(tr("All drawn. End your turn"), spare or tr("Until you do, Undo is free."))
    if choice.step.role == Role.ASIDE:
        title = (
            tr("Set one group aside")
            if model.aside is None
            else tr("End your turn to set {panel} aside", panel=LETTERS[model.aside])
        )
        return Prompt(
            title,
            _left_over(model, choice)
            or spare
            or tr("Nobody gets that group. Your rivals are left with the other two."),
        )
    if choice.step.role == Role.LAST:
        return Prompt(tr("The last group is yours"))
    if not any(map(choice.group_fits, choice.on_offer())):
        spare = spare or tr("No group fits, but you must take one.")
    if choice.step.role == Role.FIRST:
        reroll = tr("Or use your Re-roll for ten new dice.") if game.board.saved(Bonus.REROLL) else ""
        how = spare or tr("Point at a pair of dice to see where it would go, and click to take it.")
        return Prompt(tr("Take your first group"), f"{how} {reroll}".strip())
    if choice.step.role == Role.SECOND:
        return Prompt(
            tr("Take your second group"), spare or tr("Each group goes in the panel with its letter.")
        )
    rest = (
        tr("The one that you leave goes to everybody else.")
        if game.seats > 2
        else tr("Nobody gets the other one.")
    )
    return Prompt(tr("Take one of the two groups left"), spare or rest)


def _stuck(game: Game, rescues: list[Rescue]) -> Prompt:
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


def aside_candidate(model: PletrixModel) -> int | None:
    """The group whose setting aside is being previewed."""
    if model.choice is None or not model.setting_aside:
        return None
    return model.pointed if model.pointed in model.choice.on_offer() else model.aside


def _left_over(model: PletrixModel, choice: Game) -> str:
    if (candidate := aside_candidate(model)) is None:
        return ""
    rival = choice.steps[3].seat
    first, second = (
        f"{LETTERS[p]} ({str(_FITS[fit_for(choice, rival, p)]).lower()})"
        for p in choice.on_offer()
        if p != candidate
    )
    sentence = tr(
        "{name} would choose between {first} and {second}.",
        name=model.names[rival],
        first=first,
        second=second,
    )
    return f"{sentence} {tr('The rest get the other.')}" if choice.seats > 2 else sentence


def round_steps(model: PletrixModel) -> list[RoundStep]:
    game = model.state
    following = model.names[(game.active + 1) % game.seats]
    labels = [tr("step|Take"), tr("step|Take"), tr("step|Set aside"), following, tr("The others")]
    ahead = game if model.hand or model.copying else model.choice or game
    now = min(4, len(ahead.chosen) - (ahead.held is not None)) if game.to_move is not None else -1
    return [
        RoundStep(label, game.chosen[index] if index < len(game.chosen) else None, index == now)
        for index, label in enumerate(labels[: len(game.steps)])
    ]


def group_status(model: PletrixModel, panel: int) -> GroupStatus:
    game, choice = model.state, model.choice
    if not game.faces:
        return GroupStatus("", gone=True)
    if caption := holder(game, model.names, panel):
        held = bool(game.held and game.held.panel == panel)
        aside = game.chosen[2:3] == (panel,)
        return GroupStatus(caption, held, gone=not held and panel not in game.on_offer(), aside=aside)
    if game.over or len(game.chosen) == len(game.steps):
        return GroupStatus(tr("Not used"))
    if choice is None:
        return GroupStatus(tr("On offer"))
    if model.setting_aside:
        if panel == aside_candidate(model):
            return GroupStatus(tr("Set aside"), aside=True, open=True)
        left = tr("Left for rivals") if aside_candidate(model) is not None else tr("On offer")
        return GroupStatus(left, open=True)
    fit = fit_for(choice, choice.step.seat, panel)
    return GroupStatus(str(_FITS[fit]), open=panel in choice.takeable(), cramped=fit < 2)


def closing_label(model: PletrixModel) -> str:
    game = model.state
    if not model.persons_turn or game.held is None:
        return tr("End Turn")
    if game.owed:
        return tr("Give Up Single Cells")
    if is_stuck(game) and game.board.errors < ERROR_BOXES:
        return tr("Mark Error and End Turn") if is_last_step(game) else tr("Mark Error")
    return tr("End Turn") if is_last_step(game) else tr("Done with Group")
