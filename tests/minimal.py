"""What scripts/test-minimal does inside its system, which has no pytest."""

from pathlib import Path

from tests.support.instances import Running, Visitor

STARTS = {"svg": b"<?xml", "png": b"\x89PNG", "pdf": b"%PDF"}

with Running() as running:
    # `scripts/run` adds the word `up` itself.
    running.program = ["sh", "-c", 'shift; exec "$0" "$@"', str(Path("scripts/run").resolve())]
    ada = Visitor(running).sign_up(running.start(from_nothing=True), "Ada")
    ada.post("/teams/1/example/")
    assert 'class="graph"' in ada.http.get("/decisions/1/tree/").raise_for_status().text
    for file_format, start in STARTS.items():
        assert ada.http.get(f"/decisions/1/tree.{file_format}").content.startswith(start)
print("scripts/run draws the example's tree, on its page and as SVG, PNG and PDF.")
