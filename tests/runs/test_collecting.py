import pytest
from examples import study

from fpt.errors import FptError
from fpt.files import write_json
from fpt.study.runs.plan import Plan
from fpt.study.runs.store import collect


def test_a_manifest_of_a_newer_format_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plan = Plan(study())
    write_json(plan.results.manifest("sentences_en"), {"format": 99})
    with pytest.raises(FptError, match="newer fpt"):
        collect(plan, plan.scored_runs())
