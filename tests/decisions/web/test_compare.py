"""The Compare tab: its rows, its facts, and a decision without totals."""

import json
import re
from decimal import Decimal

import pytest
from django.urls import reverse

from branchwise.common.errors import Refused
from decisions.domain.graph import Origin
from decisions.domain.ranking import Ranking
from decisions.exchange.trees import importer, reader
from decisions.models import Decision, Phase
from decisions.options import criteria, facts, requirements
from decisions.web.presenters.decision import DecisionPresenter
from tests.support import approvals
from tests.support.cast import browser_of, room

NEEDS = (
    "## Needs\nIt has to:\n- Survive a restart.\n2. **Keep** an audit trail\n* Stay in the EU\n---"
)
RESTART, AUDIT, EU = "Survive a restart.", "Keep an audit trail", "Stay in the EU"
A_TOTAL = r"61\.3|91\.7|0–100|0 to 100|(?<!without )[Tt]otals? (?:of |is )?\d|not (?:fully )?scored"
PRICE = {"name": "Price", "weight": 100, "direction": "lower", "unit": "$ a month", "worst": 2000}


def post(user, route, decision, *ids, **data):
    return browser_of(user).post(reverse(route, args=[decision.pk, *ids]), data)


def page(user, decision, address="compare/"):
    return browser_of(user).get(f"{decision.get_absolute_url()}{address}").text


def words(html):
    return " ".join(re.sub(r"<svg.*?</svg>|<[^>]*>", " ", html, flags=re.DOTALL).split())


def state(user, decision, number, text, criterion=None, **more):
    facts.set_fact(
        actor=user,
        decision_id=decision.pk,
        number=number,
        criterion_id=(criterion or decision.criteria.first()).pk,
        text=text,
        **more,
    )


def estimate(decision, number, value=6, reason="It needs six more services."):
    node = decision.nodes.get(number=number)
    for each in decision.criteria.all():
        node.scores.create(
            criterion=each, value=value, reason=reason, node_version=1, origin=Origin.MODEL
        )


def first_cell(decision):
    return room(decision).ranking.by_number[1].cells[0]


def test_requirements_become_rows_and_must_haves_in_place_of_the_generic_criteria(cast):
    decision = cast.decision(requirements=NEEDS)
    assert requirements.offered(decision) == [RESTART, AUDIT, EU]
    assert "Compare by your own requirements" in page(cast.member, decision)
    lines = {"line_1": RESTART, "line_2": AUDIT, "line_3": EU}
    uses = {"use_1": "rows", "use_2": "left_out", "use_3": "must_haves", "drops_generic": "on"}
    for each in (cast.member, cast.admin):
        assert post(each, "take_requirements", decision, **lines, **uses).status_code < 400

    graph = room(decision).graph
    assert [each.name for each in graph.criteria] == ["Survive a restart"]
    assert [each.statement for each in graph.must_haves] == [EU]
    assert "Compare by your own requirements" not in page(cast.member, decision)
    assert AUDIT in page(cast.member, decision, "compare/rows/")


def test_the_generic_criteria_stay_where_no_requirement_becomes_a_row(cast):
    decision = cast.decision(requirements=NEEDS)
    requirements.take(
        actor=cast.admin, decision_id=decision.pk, must_haves=[EU], drops_generic=True
    )
    assert len(room(decision).graph.criteria) == 5


def test_a_requirement_that_was_edited_meanwhile_is_refused(cast):
    decision = cast.decision(requirements=NEEDS)
    with pytest.raises(Refused, match="edited the requirements"):
        requirements.take(actor=cast.admin, decision_id=decision.pk, rows=["Be cheap"])


def test_a_new_row_is_a_red_flag_after_a_persons_score_but_not_after_estimates(cast):
    decision = cast.decision({"Kafka": None}, requirements=NEEDS)
    about = {"actor": cast.admin, "decision_id": decision.pk}
    estimate(decision, 1)
    requirements.take(rows=[AUDIT], drops_generic=True, **about)
    assert room(decision).writing.late_criteria == ()
    cast.score(decision, 1, 7)
    requirements.take(rows=[EU], **about)
    assert room(decision).writing.late_criteria == (EU,)


def test_the_model_is_asked_about_a_new_row_on_request(cast, model):
    decision = cast.decision({"Kafka": 8}, requirements=NEEDS)
    assert "fill the gaps" not in page(cast.member, decision)
    requirements.take(actor=cast.admin, decision_id=decision.pk, rows=[AUDIT])
    assert "fill the gaps" in page(cast.member, decision)
    post(cast.member, "fill_cells", decision)
    assert AUDIT in str(room(decision).search.run.steps.get().request_json)


def test_a_fact_overrides_an_estimate_and_a_persons_score_overrides_the_fact(cast):
    decision = cast.decision({"Kafka": None})
    estimate(decision, 1)
    state(cast.member, decision, 1, "partly: only in the EU")
    assert first_cell(decision).value == 5
    cast.score(decision, 1, 8)
    assert (first_cell(decision).value, first_cell(decision).fact.by) == (8, "Max")


def test_another_options_amount_changes_no_total(cast):
    decision = cast.decision({"Temporal": 8, "State machine": 6, "Mainframe": 1})
    post(cast.admin, "add_criterion", decision, **PRICE)
    price = decision.criteria.get(name="Price")
    for number, text in enumerate(["$1,300 a month", "210"], start=1):
        state(cast.admin, decision, number, text, price)
    for text in ("$1", "$90,000"):
        state(cast.admin, decision, 3, text, price)
        ranked = room(decision).ranking.by_number
        assert [ranked[each].shown_total for each in (1, 2)] == ["57.5", "74.75"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"worst": ""}, "so high that it scores 0"),
        ({"best": 3000}, "must be lower than"),
        ({"direction": ""}, "whether lower or higher is better"),
    ],
)
def test_a_measure_that_cannot_give_scores_is_refused(cast, change, message):
    reply = post(cast.admin, "add_criterion", cast.decision(), **PRICE | change)
    assert reply.status_code == 422 and message in reply.text


def test_an_amount_in_another_unit_is_kept_and_says_why_it_has_no_score(cast):
    decision = cast.decision({"Kafka": None})
    post(cast.admin, "add_criterion", decision, **PRICE)
    state(cast.admin, decision, 1, "$2,520 a year", decision.criteria.get(name="Price"))
    shown = words(page(cast.viewer, decision))
    assert "$2,520 a year Ada To be scored, it must be in $ a month." in shown


@pytest.mark.parametrize("origin", [Origin.MODEL, Origin.EXAMPLE, Origin.IMPORT])
def test_an_amount_asks_for_a_scale_only_where_it_would_replace_a_guess(cast, origin):
    decision = cast.decision({"Kafka": None})
    estimate(decision, 1)
    decision.nodes.get(number=1).scores.update(origin=origin)
    state(cast.admin, decision, 1, "$60 a month")
    assert ("To score it" in page(cast.admin, decision)) == (origin == Origin.MODEL)


def test_a_fact_does_not_replace_another_persons_that_was_never_seen(cast):
    decision = cast.decision({"Kafka": None})
    state(cast.admin, decision, 1, "yes", replaces="")
    with pytest.raises(Refused, match="Ada has just written “Yes”"):
        state(cast.member, decision, 1, "no", replaces="")
    state(cast.member, decision, 1, "no", replaces="Yes")
    assert first_cell(decision).value == 0


def test_a_must_have_is_answered_in_its_cell(cast):
    decision = cast.decision({"Kafka": 8}, must_haves=[EU])
    ids = (1, decision.must_haves.get().pk)
    assert "Start with yes" in post(cast.member, "check_cell", decision, *ids, entry="maybe").text
    post(cast.member, "check_cell", decision, *ids, entry="No: it has no EU region")
    assert [each.reason for each in room(decision).ranking.by_number[1].failures] == [
        "it has no EU region"
    ]


def test_every_reason_is_shown_and_estimate_is_said_once(cast):
    decision = cast.decision({"Kafka": None, "SQS": None})
    estimate(decision, 1)
    estimate(decision, 2, value=2)
    shown = words(page(cast.member, decision))
    assert shown.count("It needs six more services.") == 10
    assert shown.lower().count("estimate") == 1


def test_a_blind_vote_leaves_facts_and_reasons_and_takes_the_scores(cast):
    decision = cast.decision({"Kafka": None, "SQS": None})
    state(cast.member, decision, 1, "yes: since 2019")
    cast.score(decision, 2, "6.13", reason="We ran it.")
    cast.open_round(decision)
    html = page(cast.member, decision)
    assert "since 2019" in html and "We ran it." in html
    assert not re.search(r'class="(score|total) |6\.13|61\.3|Leading', html)


def test_facts_and_measures_come_back_from_a_trees_file(cast):
    decision = cast.decision({"Kafka": 8})
    post(cast.admin, "add_criterion", decision, **PRICE)
    state(cast.member, decision, 1, "210", decision.criteria.get(name="Price"))
    imported = reader.read(json.loads(page(cast.admin, decision, "tree.json")))
    copy = importer.store(actor=cast.admin, team_id=cast.team.pk, imported=imported, name="a file")
    cell = Ranking(room(copy).graph).by_number[1].cells[-1]
    assert (cell.fact.text, cell.fact.by) == ("$210 a month", "Max (imported)")
    assert cell.value == Decimal("8.95")


def test_the_matrixs_address_leads_to_the_same_option(cast):
    decision = cast.decision({"Kafka": 8})
    at = decision.get_absolute_url()
    assert browser_of(cast.viewer).get(f"{at}matrix/1/?weights=").url == f"{at}compare/1/?weights="


@pytest.fixture
def without_totals(cast):
    decision = cast.decision({"Kafka": "6.13", "SQS": "9.17"})
    state(cast.member, decision, 2, "no: it keeps no order")
    criteria.use_totals(actor=cast.admin, decision_id=decision.pk, uses_totals=False)
    return decision


def test_without_totals_a_proposal_needs_its_reason(cast, without_totals):
    with pytest.raises(Refused, match="without totals"):
        approvals.propose(cast, without_totals)


def test_without_totals_a_decision_is_gated_and_recorded_and_shows_none(cast, without_totals):
    decision = without_totals
    addresses = [
        *("compare/", "compare/1/", "tree/", "tree/1/", "document/", "decide/", "tree.dot"),
        *("decide/?step=propose", "matrix.csv", "adr.md"),
        *(f"adr.md?layout={each}" for each in ("full", "short", "nygard", "madr")),
    ]

    def totals():
        shown = {each: words(page(cast.admin, decision, each)) for each in addresses}
        found = {each: re.findall(A_TOTAL, shown[each]) for each in shown}
        return {address: said for address, said in found.items() if said}

    assert totals() == {}
    proposal = approvals.propose(cast, decision, rationale="It keeps order.")
    assert "without totals" in page(cast.stakeholder, decision, "decide/")
    assert totals() == {}
    approvals.sign(cast.stakeholder, proposal)
    assert Decision.objects.get(pk=decision.pk).phase == Phase.RECORDED
    assert totals() == {}


def test_the_scores_come_back_with_the_totals(cast, without_totals):
    criteria.use_totals(actor=cast.admin, decision_id=without_totals.pk, uses_totals=True)
    assert room(without_totals).ranking.by_number[1].shown_total == "61.3"


def test_the_chosen_option_stands_out_in_place_of_the_leader(cast):
    approvals.gate(cast)
    decision = approvals.voted(cast, votes=(1, 2))
    approvals.sign(cast.stakeholder, approvals.propose(cast, decision, 2, "No ops team."))
    outline = DecisionPresenter(room(decision).decision).outline
    assert [each.is_best for each in outline] == [False, True, False]
    for address in ("tree/", "compare/", "compare/1/"):
        html = page(cast.member, decision, address)
        assert "Chosen" in html and not re.search("Leading|Highest total", html), address
