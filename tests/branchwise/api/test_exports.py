import io
import zipfile

import pytest

from tests.support.api_calls import Script
from tests.support.approvals import proposed, sign
from tests.support.cast import browser_of


@pytest.fixture
def url(cast):
    proposal = proposed(cast)
    sign(cast.stakeholder, proposal)
    return f"/decisions/{proposal.decision_id}"


def test_a_file_is_the_one_that_the_page_gives(cast, url):
    script, vic, contents = Script(cast.viewer), browser_of(cast.viewer), set()
    layouts = ["full", "short", "nygard", "madr"]
    files = [*(("adr.md", {"layout": each}) for each in layouts), ("adr.zip", {})]
    files += [(name, {}) for name in ("tree.svg", "tree.dot", "tree.yaml", "matrix.csv")]
    for name, query in files:
        ours, theirs = script.get(f"{url}/{name}", **query), vic.get(f"{url}/{name}", query)
        assert ours.status_code == 200, name
        assert ours["Content-Disposition"] == theirs["Content-Disposition"]
        assert ours.content == theirs.content, name
        contents.add(ours.content)
    assert len(contents) == len(files)


def test_the_folder_holds_the_teams_records(cast, url):
    reply = Script(cast.viewer).get(f"/teams/{cast.team.pk}/adrs.zip")
    names = zipfile.ZipFile(io.BytesIO(reply.content)).namelist()
    assert any(each.endswith("0001-use-kafka.md") for each in names)


def test_an_unknown_layout_or_format_is_refused(cast, url):
    script = Script(cast.viewer)
    assert "nygard" in script.get(f"{url}/adr.md", layout="long").json()["fields"]["layout"][0]
    reply = script.get(f"{url}/tree.gif")
    assert (reply.status_code, reply["Content-Type"]) == (404, "application/json")
