from contextlib import nullcontext

import pytest
from builders import macos
from environment import Failure


@pytest.mark.parametrize(("failures", "tries"), [(0, 1), (3, 4), (99, 5)])
def test_a_busy_hdiutil_is_tried_again(monkeypatch, failures, tries):
    calls = []

    def run(*command):
        calls.append(command)
        if len(calls) <= failures:
            raise Failure("Resource busy")

    monkeypatch.setattr(macos, "run", run)
    monkeypatch.setattr(macos.time, "sleep", lambda _: None)
    with pytest.raises(Failure) if failures > tries else nullcontext():
        macos.hdiutil("create")
    assert calls == [("hdiutil", "create")] * tries
