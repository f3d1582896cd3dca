import pytest
import yaml
from django.urls import reverse

from branchwise.common.errors import version_of
from decisions.approval import adr
from decisions.domain.adr import layouts
from decisions.log import successors
from tests.support import approvals
from tests.support.cast import browser_of, room
from tests.support.records import accepted, imported, nygard, read

PATTERNS = ["billing/**", "!billing/tests/**"]


def name_paths(cast, decision, text="billing/\n!billing/tests", version=1):
    url = reverse("write_passage", args=[decision.pk, 0, "governs"])
    return browser_of(cast.member).post(url, {"text": text, "version": version})


def give_paths(cast, record, text, was=""):
    url = reverse("set_governed_paths", args=[record.pk])
    return browser_of(cast.member).post(url, {"text": text, "version": version_of(was)})


def written(decision):
    return adr.for_decision(room(decision))


@pytest.fixture
def record(cast):
    decision = approvals.voted(cast)
    name_paths(cast, decision)
    return accepted(cast, decision)


def test_paths_can_be_named_before_there_is_an_option(cast):
    decision = cast.decision({})
    name_paths(cast, decision)
    page = browser_of(cast.viewer).get(reverse("document", args=[decision.pk]))
    assert "Except <code>billing/tests/**</code>" in page.text


def test_what_is_signed_governs_and_every_form_of_its_file_says_so(record):
    assert record.governs == PATTERNS and "billing/**" in record.proposal.snapshot.to_json()
    for layout in layouts.AdrLayout:
        (entry,) = read({"0001-a.md": layouts.write(written(record.decision), layout)}).entries
        assert list(entry.governs) == PATTERNS


def test_adrkits_form_has_only_its_keys_and_an_id_that_stays_text(record):
    record.number = 8
    record.save()
    front = layouts.write(written(record.decision), layouts.AdrLayout.ADRKIT).split("---")[1]
    assert "id: '0008'" in front
    assert set(yaml.safe_load(front)) == {"id", "title", "status", "date", "affects", "provenance"}


def test_new_paths_are_an_addendum_and_leave_the_signed_ones(cast, record):
    give_paths(cast, record, "ledger", was="\n".join(PATTERNS))
    assert written(record.decision).governs == ("ledger/**",)
    assert record.addenda.get().text == "It now governs ledger/**"
    assert list(adr.for_proposal(record.proposal).governs) == PATTERNS


def test_the_second_editor_of_a_records_paths_is_shown_the_first_ones(cast):
    (record,) = imported(cast, {"0001-a.md": nygard(1, "Cents")})
    give_paths(cast, record, "ledger/")
    conflict = give_paths(cast, record, "web/")
    assert (conflict.status_code, "ledger/**" in conflict.text) == (409, True)


def test_a_successor_starts_with_the_paths_of_its_record(cast, record):
    successor = successors.open_successor(actor=cast.member, record_id=record.pk)
    assert list(written(successor).governs) == PATTERNS


def test_a_path_outside_a_repository_is_refused_by_name(cast):
    refused = name_paths(cast, cast.decision(), "src/\n../secrets")
    assert "“../secrets” is not a path inside a repository" in refused.text
