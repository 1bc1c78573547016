"""A way to win gold in each first step that is played alone."""

GOLD_LINES = {
    "shapes": "take B, draw B b2 c2 b3 c3, draw B d2 d3 e3, done",
    "stars": "take D, draw D c1 c2 c3, draw D c4 d4 c5, done",
    "falling": "take C, draw C g5 h5 i5 j5, draw C g4 h4 i4 j4, done",
    "train": "take E, draw E a2 b2 a3 b3, draw E c2 c3, done",
    "rocket": "take A, draw A b2 b3 b4 c4, draw A b1 c1 c2 c3, done",
    "gifts": "take B, draw B a3 b3 c3, fill B d3, fill B e3, draw B c4 c5, double, draw B a2 b2 c2, "
    "draw B a4 b4, done",
    "finish": "take D, draw D a1 b1 a2 b2, draw D c1 c2, done, take E, draw E a1 b1 a2, draw E c1 b2 c2",
    "more-gifts": "reroll, take B, draw B b3 c3 b4 c4, draw B c5 d5 d4, copy 1, draw B d2 e2 d3 e3, done",
    "stripes": "take B, draw B a3 b3 c3, draw B a2 b2, spend B d2 d3 e3, done",
    "key": "take C, draw C a5 b5 c5 d5, draw C e5 f5 g5 h5, done, take D, draw D c3 d3, draw D c2 d2, "
    "spend C i5 j5, spend C a4 b4 c4, done",
}
