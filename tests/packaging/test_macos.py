import re
from contextlib import nullcontext

import pytest
from builders import macos
from environment import ROOT, Failure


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


def test_the_release_is_tried_on_the_oldest_macos_and_the_docs_name_it():
    workflow = (ROOT / ".github/workflows/release.yml").read_text(encoding="utf-8")
    assert set(re.findall(r"runner: macos-(\w+)", workflow)) == {str(macos.OLDEST_MACOS)}
    for page in ("README.md", "docs/manual/installing.md"):
        assert f"macOS {macos.OLDEST_MACOS} or later" in (ROOT / page).read_text(encoding="utf-8")
