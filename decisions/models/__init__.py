from decisions.models.approval import Condition, Hearing, Proposal, Signer, SignOff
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
from decisions.models.imports import Import, ImportChange, KnownFile, Picture
from decisions.models.log import Addendum, Confidence, Original, Record, Term, Upload
from decisions.models.meeting import ActionItem, Meeting
from decisions.models.review import Ballot, Reweighting, Vote
from decisions.models.triggers import Measurement, Trigger
from decisions.models.writing import Waiver, Wording

__all__ = [
    "ActionItem",
    "Addendum",
    "Annotation",
    "Ballot",
    "Check",
    "Checkpoint",
    "Comment",
    "Complexity",
    "Condition",
    "Confidence",
    "Criterion",
    "Decision",
    "DecisionType",
    "Edge",
    "Evidence",
    "FactAnswer",
    "Gate",
    "Hearing",
    "Import",
    "ImportChange",
    "KnownFile",
    "Measurement",
    "Meeting",
    "Mention",
    "MustHave",
    "Node",
    "Original",
    "Phase",
    "Picture",
    "Proposal",
    "Record",
    "Reweighting",
    "Score",
    "Seat",
    "SignOff",
    "Signer",
    "Suggestion",
    "TeamFact",
    "Term",
    "Trigger",
    "Upload",
    "Vote",
    "Waiver",
    "Wording",
]
