"""Replies that say something of nodes that are already there."""

from dataclasses import asdict
from decimal import Decimal
from string import ascii_uppercase

from decisions.graph.particulars import Mark, Outlook, Profile, Risk
from decisions.matrix import votes
from decisions.matrix.scales import Scale
from decisions.models import Annotation, Check, Score
from decisions.search import leaning
from decisions.search.applying import vetting
from decisions.search.applying.answer import Answer
from decisions.search.planning import judging
from decisions.search.planning.operations import Op
from llm.messages import Json
from llm.trimming import bounded


def assess(answer: Answer) -> None:
    operation, inputs = answer.operation, answer.inputs
    # A small model answers one question, and gives it no key.
    said = [answer.data[key] for key in inputs["keys"]] or [answer.data]
    scored = zip(
        operation.criteria, inputs["scales"], inputs["versions"]["criteria"], said, strict=False
    )
    answer.scores.extend(
        Score(
            criterion_id=criterion_id,
            wording_version=wording_version,
            value=_value(each, Scale(scale), inputs["anchor"]),
            reason=_reason(each),
            sample=operation.sample,
            judge=operation.judge,
            **answer.source,
        )
        for criterion_id, scale, wording_version, each in scored
    )
    answer.checks.extend(
        Check(
            must_have_id=must_have_id,
            result=each.get("result") or leaning.result(each["odds"]),
            reason=bounded(vetting.finished(each["reason"])),
            **answer.source,
        )
        for must_have_id, each in zip(
            operation.must_haves, said[len(operation.criteria) :], strict=True
        )
    )


def size_up(answer: Answer) -> None:
    value = Decimal(str(answer.data["odds"][leaning.VERDICTS[0]]))
    answer.annotation(Mark.IMPRESSION, answer.node, value=value, text=leaning.EXPLAINED).save()


def vote(answer: Answer) -> None:
    operation = answer.operation
    ranked = [operation.nodes[ascii_uppercase.index(letter)] for letter in answer.data["ranking"]]
    kind = Mark.VOTE if operation.op == Op.VOTE else Mark.RUN_OFF
    label = f"{judging.comparison(answer.nodes)}/{operation.turn}"
    Annotation.objects.bulk_create(
        answer.annotation(
            kind,
            answer.rows[number],
            label=label,
            value=round(Decimal(points.numerator) / points.denominator, 4),
            text=bounded(answer.data["comparison"]) if number == ranked[0] else "",
        )
        for number, points in votes.points(ranked, operation.nodes).items()
    )


def synergy(answer: Answer) -> None:
    data, pair = answer.data, sorted(answer.nodes, key=lambda node: node.number)
    found = {"label": data["type"], "value": Decimal(data["synergy"]) / 100}
    answer.annotation(Mark.SYNERGY, *pair, text=bounded(data["reason"]), **found).save()


def look_ahead(answer: Answer) -> None:
    answer.node.outlook = _outlook(answer)
    answer.node.save(update_fields=["outlook"])


def describe(answer: Answer) -> None:
    answer.node.outlook, answer.node.profile = _outlook(answer), _profile(answer)
    answer.node.save(update_fields=["outlook", "profile"])


def _outlook(answer: Answer) -> Json:
    node, data, known = answer.node, answer.data, answer.node.outlook
    # One that is there may be a person's, or may have steered the search.
    if known and not (known["is_estimate"] and known["version"] < node.version):
        return known
    outlook = Outlook(bounded(data["look_ahead"]), int(data["success_rate"]), True, node.version)
    return asdict(outlook)


def _profile(answer: Answer) -> Json:
    node, data = answer.node, answer.data
    if node.profile and not node.profile["is_estimate"]:
        return node.profile
    profile = Profile(
        characteristics=_points(data["characteristics"]),
        implementation_notes=bounded(data["implementation_notes"]),
        strengths=_points(data["strengths"]),
        weaknesses=_points(data["weaknesses"]),
        risks=tuple(Risk(bounded(e["risk"]), bounded(e["mitigation"])) for e in data["risks"]),
        author=answer.model,
        is_estimate=True,
        version=node.version,
    )
    return asdict(profile)


def _points(texts: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (bounded(each).rstrip(",") for each in texts))))


def _value(said: Json, scale: Scale, anchor: float | None) -> Decimal:
    if "odds" in said:
        return leaning.score(said["odds"], anchor, scale)
    return scale.steps[str(said["score"]).removesuffix(".0")]


def _reason(said: Json) -> str:
    """What was judged, why, and at what trade-off. A small model says only why."""
    judged = said.get("judged", "").strip(" .:")
    trade_off = vetting.finished(said.get("trade_off", ""))
    parts = [
        judged and f"{judged[0].upper()}{judged[1:]}:",
        vetting.finished(said.get("why") or said.get("reason", "")),
        trade_off and f"Trade-off: {trade_off}",
    ]
    return bounded(" ".join(parts))
