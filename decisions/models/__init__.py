from decisions.models.approval import Proposal, Record, SignOff
from decisions.models.brief import Criterion, Decision, DecisionType, MustHave, Phase
from decisions.models.graph import Check, Edge, Node, Score
from decisions.models.review import Ballot, Vote

__all__ = [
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
    "Vote",
]
