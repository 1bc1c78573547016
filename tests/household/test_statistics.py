import itertools

from boardgames.engine.record import Player
from boardgames.household import statistics
from boardgames.household.people import person_of
from boardgames.household.statistics import Counts, WinLoss, plays_by_person, trend
from boardgames.storage.entry import Entry
from tests.storage.samples import EXPERT, JUN, MINA, date

_days = itertools.count()
TOM = Player("Tom")
SCORES = {"W": (9, 1), "D": (5, 5), "L": (1, 9)}


def entry(players, totals, **changes):
    day = date(next(_days))
    fields = {
        "id": day,
        "game": "lost-cities",
        "players": players,
        "started": day,
        "updated": day,
        "over": True,
        "totals": totals,
        "winners": tuple(side for side, total in enumerate(totals) if total == max(totals)),
        "sides": tuple(seat % len(totals) for seat in range(len(players))),
        "moves": 50,
        "assisted": False,
        "kind": "normal",
        "options": {"rounds": 3, "suits": 5},
        "fingerprint": day,
    }
    return Entry(**fields | changes)


def against(level, results, **changes):
    return [entry((MINA, Player("Computer", level)), SCORES[result], **changes) for result in results]


def summary(entries, person=MINA):
    counts = Counts()
    for play in plays_by_person(reversed(entries))[person_of(person)]:
        counts.add([play])
    return counts.summary()


def rivalry(game, earlier):
    steps = statistics.rivalry(game, earlier)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def test_results_by_level_and_streaks():
    found = summary([*against("casual", "WWWDW"), entry((JUN, MINA), (0, 3)), *against("expert", "LL")])
    assert found.results == (5, 1, 2)
    played = {level: tally for level, tally in found.by_level.items() if sum(tally)}
    assert played == {"casual": (4, 1, 0), "expert": (0, 0, 2), None: (1, 0, 0)}
    assert (found.streak, found.longest_win_streak) == ((WinLoss.LOSS, 2), 3)


def test_a_solo_game_has_a_score_but_no_result():
    found = summary([*against("casual", "W"), entry((MINA,), (200,)), *against("casual", "W")])
    assert (found.results, found.streak) == ((2, 0, 0), (WinLoss.WIN, 2))
    assert [[play.score for play in plays] for plays in found.variants] == [[9, 9], [200]]


def test_scores_of_other_options_are_kept_apart():
    found = summary([*against("casual", "L", options={"rounds": 1}), *against("casual", "WD")])
    assert [[play.score for play in plays] for plays in found.variants] == [[9, 5], [1]]


def test_at_a_table_of_three_each_rival_is_met_alone():
    novice = Player("Computer", "novice")
    found = summary(
        [entry((MINA, EXPERT, JUN), (5, 3, 9)), entry((MINA, novice, novice, EXPERT), (5, 1, 2, 9))]
    )
    played = {level: tally for level, tally in found.by_level.items() if sum(tally)}
    assert played == {"novice": (1, 0, 0), "expert": (1, 0, 1), None: (0, 0, 1)}
    assert found.results == (0, 0, 2)


def test_a_partner_is_no_rival():
    found = summary([entry((EXPERT, JUN, MINA, Player("Computer", "beginner")), (8, 2))])
    assert (found.head_to_head, found.by_level["beginner"]) == ([(JUN, (1, 0, 0))], (1, 0, 0))
    assert summary([entry((MINA, JUN, TOM, EXPERT), (8, 2))]).head_to_head == [(JUN, (1, 0, 0))]


def test_head_to_head_compares_the_two_and_follows_the_tie_break():
    entries = [entry((MINA, JUN, TOM), (5, 3, 9)), entry((MINA, JUN), (7, 7), winners=(1,))]
    assert summary(entries).head_to_head == [(JUN, (1, 0, 1)), (TOM, (0, 0, 1))]
    assert summary(entries, JUN).head_to_head[0] == (MINA, (1, 0, 1))


def test_a_name_without_an_id_is_the_person_of_that_name():
    with_id = Player("Mina", id=person_of(MINA))
    entries = [
        entry((player, EXPERT), (1, 0)) for player in (with_id, Player("MINA"), Player("Mina", id="7"))
    ]
    assert [len(plays) for plays in plays_by_person(entries).values()] == [2, 1]


def test_playing_against_oneself_counts_for_nothing():
    assert plays_by_person([entry((MINA, MINA), (1, 0))]) == {}


def test_the_trend_is_a_centred_mean():
    assert trend([0, 3, 6, 0, 9], 3) == [3, 3, 3, 5, 5]
    assert (trend([4], 3), trend([], 3)) == ([4], [])


def test_scores_leave_out_a_head_start_and_wins_with_one_are_counted():
    games = [((9, 1), ()), ((40, 20), (36, 0)), ((40, 20), (36, 0)), ((9, 6), (0, 5))]
    found = summary([entry((MINA, JUN), totals, head_start=given) for totals, given in games])
    assert [play.score for play in found.variants[0]] == [9, 4, 4, 9]
    assert (found.results, found.longest_win_streak) == ((4, 0, 0), 4)
    assert found.helped == statistics.Helped(2, {None: 2}, 2, 2)
    *earlier, last = (play.entry for play in found.variants[0])
    assert rivalry(last, earlier).helped == 2


def test_a_rivalry_counts_every_real_game_between_the_two():
    lessons = [entry((MINA, JUN), (9, 1), kind="practice"), entry((MINA, JUN), (9, 1), game="pletrix")]
    partners, draw = entry((MINA, TOM, JUN, EXPERT), (8, 2)), entry((MINA, JUN), (5, 5))
    run = [entry((JUN, MINA), (9, 1), assisted=True), entry((MINA, JUN, TOM), (3, 5, 9)), partners]
    found = rivalry(
        entry((MINA, JUN), (1, 9), at_table=True), [entry((JUN, MINA), (1, 9)), draw, *run, *lessons]
    )
    assert found == ([["Mina"], ["준호"]], [1, 3], 5, 1, 3, 0)
    assert rivalry(draw, run).leader is None
    assert rivalry(entry((MINA, EXPERT), (9, 1)), run) is None


def test_a_rivalry_of_teams_needs_the_same_teams():
    ann = Player("Ann")
    earlier = [entry((ann, TOM, JUN, MINA), (1, 9)), entry((MINA, TOM, JUN, ann), (9, 1))]
    assert rivalry(entry((MINA, JUN, TOM, ann), (9, 1)), earlier).wins == [2, 0]
