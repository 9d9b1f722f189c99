import re
from pathlib import Path

from goldfish.conversation import Message
from goldfish.memory.session import SessionLog

MANUAL = Path(__file__).parents[2] / "docs" / "memory.md"


def example(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_example_program_erases_its_fact(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example("python"), names := {})
    assert len(names["receipt"].entries) == 1


def test_the_example_log_loads(tmp_path):
    (path := tmp_path / "chat.jsonl").write_text(example("json"))
    assert SessionLog(path).context() == [Message("user", "Hello")]
