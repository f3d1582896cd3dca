from decisions.models.approval import Proposal, Record, SignOff
from decisions.models.brief import Criterion, Decision, DecisionType, MustHave, Phase, Suggestion
from decisions.models.graph import Annotation, Check, Edge, Node, Score
from decisions.models.review import Ballot, Vote

__all__ = [
    "Annotation",
    "Ballot",
    "Check",
    "Criterion",
    "Decision",
    "DecisionType",
    "Edge",
    "MustHave",
    "Node",
    "Phase",
    "Proposal",
    "Record",
    "Score",
    "SignOff",
    "Suggestion",
    "Vote",
]
