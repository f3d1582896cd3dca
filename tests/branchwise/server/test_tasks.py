import re
from pathlib import Path

from branchwise.server.celery import app

CHECKOUT = Path(__file__).parents[3]


def test_every_task_that_is_sent_or_scheduled_by_name_exists():
    packages = ("branchwise", "decisions", "heuristics", "research")
    sources = (path for each in packages for path in (CHECKOUT / each).rglob("*.py"))
    named = {
        name
        for path in sources
        for name in re.findall(r'"([\w.]+\.tasks\.\w+)"', path.read_text(encoding="utf-8"))
    }
    app.loader.import_default_modules()
    assert "branchwise.runs.tasks.perform" in named
    assert named - set(app.tasks) == set()
