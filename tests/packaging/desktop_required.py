"""A pytest plugin for CI and the proofs: whatever is skipped in tests/desktop fails, with its reason."""

import pytest


def _refuse_skip(report):
    if report.skipped and report.nodeid.startswith("tests/desktop") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"This may not be skipped here. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))
