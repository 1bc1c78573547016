"""The household of tests/household/test_any_order.py, with more seeds and steps."""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

import pytest

from tests.household.test_any_order import live


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=100)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--steps", type=int, default=120)
    args = parser.parse_args()
    counts = Counter()
    for seed in range(args.first, args.first + args.seeds):
        print("Seed", seed, flush=True)
        with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "fsync", lambda descriptor: None)
            household = live(Path(folder), seed, args.steps, patch)
        kept = household.finished - household.corrected
        counts.update(finished=len(kept), corrections=len(household.corrected))
        counts.update(deletions=len(household.ever_deleted), forks=len(kept) - len(dict(kept)))
    print("Nothing was lost or doubled, and all agreed.", dict(counts))


if __name__ == "__main__":
    main()
