import io
import zipfile
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from branchwise.common.errors import Refused, version_of
from decisions.changes import Area
from decisions.log import exporter
from decisions.models import Score
from decisions.options import briefs, nodes, pictures, reasons
from tests.support import approvals, records
from tests.support.cast import browser_of, room
from tests.support.document_tab import PNG


def post(user, decision, path, **fields):
    return browser_of(user).post(f"{decision.get_absolute_url()}{path}/", fields)


def page(user, decision, path="document/"):
    return browser_of(user).get(f"{decision.get_absolute_url()}{path}")


def ids(cast, decision):
    return {"actor": cast.member, "decision_id": decision.pk}


def pictured(cast, decision):
    path = pictures.add(content=PNG, **ids(cast, decision))
    briefs.write(field="context", text=f"![The flow]({path})", **ids(cast, decision))
    return path


@pytest.mark.parametrize("path", ["texts/context", "options/2/why-not", "reasons/{reason}"])
def test_the_second_editor_of_a_text_is_shown_the_first_ones(cast, path):
    decision = cast.decision({"Kafka": 8, "SQS": 6}, context="Old")
    reason = reasons.add_reason(number=1, is_for=True, text="Old", **ids(cast, decision))
    reasons.set_why_not(number=2, text="Old", **ids(cast, decision))
    path = f"document/{path.format(reason=reason.pk)}"
    post(cast.admin, decision, path, text="Theirs", version=version_of("Old"))

    conflict = post(cast.member, decision, path, text="Mine", version=version_of("Old"))
    assert (conflict.status_code, "Theirs" in conflict.text) == (409, True)
    post(cast.member, decision, path, text="Mine", version=version_of("Theirs"))
    assert "Mine" in page(cast.viewer, decision).text


def test_an_edit_of_another_part_is_no_conflict_and_makes_nobody_fetch_a_page(cast):
    decision = cast.decision()
    before = room(decision).decision.topic_revisions.get(Area.PAGE)
    for field in ("context", "requirements"):
        post(cast.member, decision, f"document/texts/{field}", text=field, version=version_of(""))
    now = room(decision).decision
    assert (now.context, now.requirements) == ("context", "requirements")
    assert now.topic_revisions.get(Area.PAGE) == before


@pytest.mark.parametrize(
    ("field", "text", "status"),
    [("question", " ", 422), ("title", "x" * 151, 422), ("rule", "x", 404)],
)
def test_a_text_that_cannot_be_kept_is_refused(cast, field, text, status):
    decision = cast.decision()
    reply = post(cast.member, decision, f"document/texts/{field}", text=text, version=1)
    assert reply.status_code == status


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"<svg onload='x()'/>", "not a PNG"), (PNG + bytes(pictures.LARGEST), "over 4 MB")],
    ids=["kind", "size"],
)
def test_a_picture_is_judged_by_its_content_and_not_its_name(cast, content, said):
    decision = cast.decision()
    reply = post(cast.member, decision, "pictures", picture=SimpleUploadedFile("a.png", content))
    assert (reply.status_code, said in reply.text) == (422, True)


def test_a_full_decision_takes_no_new_picture_but_knows_an_old_one(cast, monkeypatch):
    monkeypatch.setattr(pictures, "MOST", 1)
    decision = cast.decision()
    path = pictured(cast, decision)
    assert pictures.add(content=PNG, **ids(cast, decision)) == path
    with pytest.raises(Refused, match="at most"):
        pictures.add(content=b"GIF89a", **ids(cast, decision))


def test_a_signer_by_link_sees_the_proposals_pictures_and_no_others(cast):
    approvals.gate(cast, gate_members={"approver": ["Guest <guest@example.com>"]})
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    shown = pictured(cast, decision)
    unused = pictures.add(content=b"GIF89a", **ids(cast, decision))
    link = urlsplit(approvals.propose(cast, decision).signers.get(user=None).issue_link()).path

    assert f'<img src="{link}{shown}"' in Client().get(link).text
    assert Client().get(f"{link}{shown}").content == PNG
    assert Client().get(f"{link}{unused}").status_code == 404


def test_a_picture_goes_with_its_record_into_the_zip_and_the_logs_export(cast):
    decision = approvals.voted(cast)
    path = pictured(cast, decision)
    records.accepted(cast, decision)

    bundle = zipfile.ZipFile(io.BytesIO(page(cast.viewer, decision, "adr.zip").content))
    assert bundle.read(path) == PNG
    files = exporter.folder(cast.team)
    [asset] = [name for name, content in files.items() if content == PNG]
    [record] = [content.decode() for name, content in files.items() if "/0001-" in f"/{name}"]
    assert f"![The flow](assets/0001/{asset.rpartition('/')[2]})" in record


def test_a_frozen_document_has_no_editor(cast):
    decision = approvals.proposed(cast).decision
    assert 'class="editor' not in page(cast.admin, decision).text


def test_a_blind_vote_leaves_the_options_and_hides_which_one_leads(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7})
    reasons.add_reason(number=2, is_for=True, text="Nothing to run", **ids(cast, decision))
    post(cast.admin, decision, "rounds", kind="pick", visibility="nothing", quorum=1)
    text = page(cast.member, decision, "document/?option=1&layout=full").text
    assert "Nothing to run" in text
    assert 'id="part-decision"' not in text and "This draft" not in text


def test_a_blind_vote_leaves_an_option_that_is_ruled_out(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 7, "Kinesis": 6}, must_haves=["It is ours"])
    cast.answer(decision, 3, "fail", cast.admin, "It is only on AWS.")
    post(cast.admin, decision, "rounds", kind="pick", visibility="nothing", quorum=1)
    text = page(cast.member, decision).text
    assert "until the blind vote closes" in text and "It is only on AWS." in text


def test_the_header_gives_the_adrs_title_once_it_is_proposed(cast):
    decision = cast.decision({"Kafka": 8, "SQS": 6}, question="Which broker for orders?")
    assert '<h1 title="Which broker for orders?"' in page(cast.member, decision).text
    approvals.gate(cast)
    approvals.propose(cast, decision)
    assert '<h1 title="Use Kafka for orders"' in page(cast.member, decision, "tree/").text


def test_the_header_of_an_accepted_decision_gives_its_records_title(cast):
    decision = approvals.voted(cast)
    record = records.accepted(cast, decision)
    assert f'<h1 title="{record.title}"' in page(cast.member, decision).text


def test_a_new_document_offers_a_title_and_does_not_repeat_the_question_as_one(cast):
    text = page(cast.member, cast.decision()).text
    assert 'id="title"' not in text and "Add a title" in text


def test_why_an_option_was_parked_is_told_before_there_is_a_choice(cast):
    decision = cast.decision({"Kafka": None, "SQS": None, "Kinesis": None})
    nodes.park(number=3, reason="We are not on AWS", **ids(cast, decision))
    for path in ("document/", "adr.md"):
        assert "We are not on AWS." in page(cast.member, decision, path).text


def test_a_draft_marks_each_of_the_models_reasons_and_explains_the_mark_once(cast):
    decision = cast.decision({"Kafka": 8, "SQS": None, "Kinesis": None})
    assert "the model’s view" not in page(cast.member, decision).text
    for number in (2, 3):
        cast.score(decision, number, 4, reason="It cannot replay.")
    Score.objects.filter(node__number__gt=1).update(origin="model", assessor=None)
    text = page(cast.member, decision, "document/?option=1").text
    assert text.count('It cannot replay. <span class="model-mark"') == 4
    assert text.count("the model’s view") == 1
