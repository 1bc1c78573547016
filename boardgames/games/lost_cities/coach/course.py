"""The rules of thumb of Lost Cities. tests/benchmarks/strategy.py measures each."""

from boardgames.coach.course import Course, Rule
from boardgames.games.lost_cities.coach import limits
from boardgames.language import Text

_RULES = (
    Rule(
        "shutting-out",
        Text("Skip little"),
        advice=Text(
            "Skip as few numbers as you can, not counting those your rival has played. Under a wager, a "
            "skip is twice as bad: never skip more than {skip}.",
            skip=limits.WAGERED_SKIP,
        ),
        lesson=Text(
            "Play an 8 on a 4, and the 5, 6 and 7 are lost to you for good. So first play a card that "
            "skips nothing. If you have none, make a safe discard and wait: the missing card may come. "
            "Skip only when every discard would hurt, or when turns run short."
        ),
        goal=Text("Keep room for the numbers that may still come."),
    ),
    Rule(
        "risky-starts",
        Text("Start with enough"),
        advice=Text(
            "Start only with {start} or more number cards of the suit in hand. Start nothing once the pile "
            "is thin: {thin} cards or fewer.",
            start=limits.TO_START,
            thin=limits.THIN_PILE,
        ),
        lesson=Text(
            "The first card of an expedition costs you 20 points. A lone card leaves nearly all of that "
            "to luck, so wait for a second one. Late in the round few new cards will come, and you need "
            "your turns for the expeditions that you already have."
        ),
        goal=Text("Stay out of an expedition that won't pay."),
    ),
    Rule(
        "late-starts",
        Text("Start in time"),
        advice=Text(
            "With {start} or more number cards of a suit and no safe discard, start with the lowest. Don't "
            "wait until you hold 20 points.",
            start=limits.TO_START,
        ),
        lesson=Text(
            "Early in the round, most of an expedition's points are still in the pile. If you wait "
            "until you hold 20, your hand clogs up and you must throw good cards away. So when you have "
            "nothing safe to discard, start the suit that skips the fewest numbers."
        ),
        goal=Text("Put your hand to work while there is time."),
    ),
    Rule(
        "wagers",
        Text("Back your wagers"),
        advice=Text(
            "Wager with {later} points of the suit in hand, or {early} while the pile has {thick} or "
            "more. Add {more} if your rival has started it. Never with a thin pile.",
            later=limits.LATER_WAGER,
            early=limits.EARLY_WAGER,
            thick=limits.THICK_PILE,
            more=limits.CONTESTED,
        ),
        lesson=Text(
            "A wager multiplies a loss as well as a gain, and must go down before any number. In your "
            "first five turns a little backing is enough, since most cards are still to come. Later you "
            "need more. If your rival collects that suit too, fewer of its cards will reach you."
        ),
        goal=Text("Decide whether a wager is worth it."),
    ),
    Rule(
        "keeping-wagers",
        Text("Keep your wagers"),
        advice=Text(
            "Don't discard a wager that your rival could play, or one that goes with {start} or more number "
            "cards in your hand.",
            start=limits.TO_START,
        ),
        lesson=Text(
            "A wager has no number, so it looks like the cheapest card to throw away. But it can double "
            "a whole expedition, yours or your rival's, and it counts towards the eight cards. Let it "
            "go when your rival has a number down in that suit and you have no plans for it."
        ),
        goal=Text("Find the card that you can best spare."),
    ),
    Rule(
        "throwing-away",
        Text("Keep what you can play"),
        advice=Text(
            "Keep every number that fits an expedition of yours, and any suit of which you hold {collect} "
            "or more number cards.",
            collect=limits.TO_COLLECT,
        ),
        lesson=Text(
            "Once an expedition is started, every card that fits is pure gain, and wagers multiply it. "
            "Even a small one brings the bonus for eight cards nearer. A high card can wait in your "
            "hand until the end. Discard instead what is too low to play, or a stray card of another "
            "suit."
        ),
        goal=Text("Hold on to the cards that will score for you."),
    ),
    Rule(
        "gifts",
        Text("Give nothing away"),
        advice=Text(
            "Discard what your rival can't play. Failing that, discard a {small} or less in a suit "
            "where they have no wager.",
            small=limits.SMALL_CARD,
        ),
        lesson=Text(
            "Before you discard, look across the table. A card below your rival's last one in that suit "
            "is safe. A 7 that fits under their wager hands them 14 points. Small cards do little harm, "
            "but hold on to the high ones until your rival has played past them."
        ),
        goal=Text("Give your rival as little as you can."),
    ),
    Rule(
        "taking-discards",
        Text("Take what fits"),
        advice=Text(
            "Take a discard only if it is a {take} or more that fits an expedition of yours, or a wager "
            "that goes with {collect} or more number cards in hand.",
            take=limits.TO_TAKE,
            collect=limits.TO_COLLECT,
        ),
        lesson=Text(
            "Every discard that you take costs you a new card from the pile, and most aren't worth "
            "that. A good card that fits your expedition is, since it is sure points. But leave a 2 or "
            "a 3, and don't take a card just to keep it from your rival."
        ),
        goal=Text("Choose your draw with care."),
    ),
    Rule(
        "too-few-turns",
        Text("Count your turns"),
        advice=Text(
            "Your turns left are half the pile, rounded up. Count your cards that fit. With at most "
            "{spare} turn to spare, play every turn. End with your best.",
            spare=limits.SPARE_TURNS,
        ),
        lesson=Text(
            "Cards left in your hand score nothing. With eight cards in the pile, you have four turns. "
            "Count the cards that you still want to play. When the two numbers come close, stop waiting "
            "and stop discarding: play a card every turn, even if it skips."
        ),
        goal=Text("Get your points down before the round ends."),
    ),
    Rule(
        "buying-time",
        Text("Buy time"),
        advice=Text(
            "With more cards to play than turns left, draw from any discard pile to make the round longer. "
            "Otherwise don't stall: it helps your rival."
        ),
        lesson=Text(
            "The round ends only when the draw pile runs out. Each time you take a discard instead, "
            "even a useless one, the end moves one turn further off. Do this when you hold more good "
            "cards than you have turns. Otherwise draw from the pile, so that your rival gains no time."
        ),
        goal=Text("Make the round last as long as you need."),
    ),
)

COURSE = Course(
    _RULES,
    note=Text(
        "A safe discard breaks none of rules 5 to 7. If you have none, spare your own expeditions "
        "first, then your rival's wagers. With a thin pile, a suit that a player hasn't started is "
        "of no use to them. The numbers are for two players and five suits."
    ),
    steps=(
        Text("Short of turns? Play a card"),
        Text("Play a backed wager"),
        Text("Go on without a skip"),
        Text("Make a safe discard"),
        Text("Go on or start, skipping least"),
        Text("Discard your lowest card"),
    ),
)
