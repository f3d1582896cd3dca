"""What the Document tab's templates are given: its parts, options, reasons and editors."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString

from decisions.domain.graph import Node
from decisions.domain.snapshot import SectionKind
from decisions.options import comments
from decisions.web.forms.document import TextKind

PATHS_INVITATION = "Name the folders and files, so that whoever changes them hears of this."


@dataclass(frozen=True)
class TextEditor:
    key: str
    label: str
    url: str
    kind: TextKind
    text: str = ""
    # None for a text that is added.
    version: int | None = None
    # It stands in the place of the rendered text, and not under it.
    is_whole: bool = False
    # What it holds is about the option that the draft is for.
    is_of_choice: bool = False
    removal: str = ""


@dataclass(frozen=True)
class ModelDraft:
    part: str
    option: int
    html: SafeString
    # People have written there, and it would come after their words.
    follows_text: bool

    @property
    def key(self) -> str:
        return f"{self.part}-{self.option}" if self.part == SectionKind.WHY_NOT else self.part


@dataclass(frozen=True)
class ShownPart:
    key: str
    heading: str
    html: SafeString
    is_empty: bool
    editor: TextEditor | None
    drafts: Sequence[ModelDraft]
    # By a blind vote. Its comments still stand beside it.
    is_hidden: bool = False

    @property
    def takes_comments(self) -> bool:
        """A template's own sections have no lasting key to keep one under."""
        return self.key in comments.PARTS

    @property
    def invitation(self) -> str:
        if not (self.editor and self.is_empty):
            return ""
        return PATHS_INVITATION if self.editor.kind.is_paths else self.editor.kind.hint


@dataclass(frozen=True)
class ShownReason:
    html: SafeString
    # None for one that is drawn from a must-have, a cell or the details.
    editor: TextEditor | None
    drafts: Sequence[ModelDraft] = ()


@dataclass(frozen=True)
class ReasonList:
    # For, or against.
    name: str
    reasons: Sequence[ShownReason]
    editor: TextEditor

    @property
    def invitation(self) -> str:
        return f"Add a reason {self.name} it"


@dataclass(frozen=True)
class ShownOption:
    node: Node
    is_chosen: bool
    description: SafeString
    sides: Sequence[ReasonList]
