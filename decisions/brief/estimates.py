"""What a model said under one wording of the brief does not hold under another."""

from decisions.graph.particulars import CATALOGUE, Mark
from decisions.graph.state import Origin
from decisions.models import Annotation, Check, Decision, Node, Score

# The other marks say what a search did, which stays true.
JUDGEMENTS = (Mark.VOTE, Mark.RUN_OFF, Mark.IMPRESSION, Mark.SYNERGY, Mark.VERIFICATION)
# Neither rests on the brief's words.
LASTING = (Origin.PERSON, Origin.CATALOGUE)


def basis(decision: Decision) -> list[list[str]]:
    """What a model is told of the brief. Spaces and empty lines tell it nothing."""
    texts = (decision.question, decision.context, decision.current, decision.requirements)
    return [each.split() for each in texts]


def outdate(decision: Decision) -> None:
    """They stay in view, marked, until the next search replaces them."""
    current = {"node__decision": decision, "is_outdated": False}
    for model in (Score, Check):
        model.objects.filter(**current).exclude(origin__in=LASTING).update(is_outdated=True)
    Annotation.objects.filter(kind__in=JUDGEMENTS, **current).update(is_outdated=True)
    nodes = list(decision.nodes.only("decision", "profile", "outlook"))
    for node in nodes:
        for said in (node.profile, node.outlook):
            if said and said["is_estimate"] and said.get("author") != CATALOGUE:
                # It now describes no version of its option.
                said["version"] = 0
    Node.objects.bulk_update(nodes, ["profile", "outlook"], batch_size=500)
