"""Every test, and every notebook that nbval runs, gets no source texts and a scratch folder."""

import os
import tempfile


def pytest_configure(config):
    scratch = tempfile.TemporaryDirectory(prefix="goldfish-tests-")
    config.add_cleanup(scratch.cleanup)
    os.environ.update(
        GOLDFISH_LANG="",
        GOLDFISH_LLM="",
        GOLDFISH_LLM_URL="",
        GOLDFISH_LLM_KEY="",
        GOLDFISH_SOURCES="",
        GOLDFISH_SCRATCH=scratch.name,
    )


def pytest_sessionfinish(session):
    """With GOLDFISH_NO_SKIPS set, as in CI, a skipped test fails the run."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("GOLDFISH_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = 1
