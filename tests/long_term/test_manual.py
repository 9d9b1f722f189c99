import re

from goldfish.resources import ROOT


def test_the_manual_s_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/long-term.md").read_text(), re.S)
    variables = {}
    exec(code, variables)
    assert "] I live in Porto" in variables["prompt"][-2].text
    assert "Leeds" not in variables["prompt"][-2].text
