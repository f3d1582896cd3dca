from decisions.models.approval import Condition, Hearing, Proposal, Record, Signer, SignOff
from decisions.models.brief import (
    Complexity,
    Criterion,
    Decision,
    DecisionType,
    MustHave,
    Phase,
    Suggestion,
    TeamFact,
)
from decisions.models.discussion import Comment, Mention
from decisions.models.gates import Checkpoint, FactAnswer, Gate, Seat
from decisions.models.graph import Annotation, Check, Edge, Evidence, Node, Score
from decisions.models.meeting import ActionItem, Meeting
from decisions.models.review import Ballot, Reweighting, Vote

__all__ = [
    "ActionItem",
    "Annotation",
    "Ballot",
    "Check",
    "Checkpoint",
    "Comment",
    "Complexity",
    "Condition",
    "Criterion",
    "Decision",
    "DecisionType",
    "Edge",
    "Evidence",
    "FactAnswer",
    "Gate",
    "Hearing",
    "Meeting",
    "Mention",
    "MustHave",
    "Node",
    "Phase",
    "Proposal",
    "Record",
    "Reweighting",
    "Score",
    "Seat",
    "SignOff",
    "Signer",
    "Suggestion",
    "TeamFact",
    "Vote",
]
