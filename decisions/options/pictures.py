"""The pictures that people put into a decision's document."""

import hashlib
import re

from django.db.models import Count, QuerySet, Sum
from django.db.models.functions import Length

from branchwise.accounts.models import User
from branchwise.common.errors import Refused
from decisions import changes
from decisions.models import DecisionPicture

LARGEST = 4_000_000
LARGEST_TOTAL = 40_000_000
MOST = 100
# How each kind of file begins. SVG is left out, since it can hold scripts.
SIGNATURES = {
    "png": rb"\x89PNG\r\n\x1a\n",
    "jpg": rb"\xff\xd8\xff",
    "gif": rb"GIF8[79]a",
    "webp": rb"(?s)RIFF.{4}WEBP",
}
# A picture is named after its content, so whoever signs a text signs its pictures too.
PATH = re.compile(rf"pictures/[0-9a-f]{{32}}\.(?:{'|'.join(SIGNATURES)})")


def add(*, actor: User, decision_id: int, content: bytes) -> str:
    """Returns the path by which Markdown shows it."""
    ending = next((name for name, start in SIGNATURES.items() if re.match(start, content)), None)
    with changes.edit(decision_id, actor) as change:
        if ending is None:
            raise Refused("That is not a PNG, JPEG, GIF or WebP picture. Save it as one of those.")
        if len(content) > LARGEST:
            raise Refused(f"That picture is over {LARGEST // 1_000_000} MB. Make it smaller.")
        path = f"pictures/{hashlib.sha256(content).hexdigest()[:32]}.{ending}"
        stored = change.decision.pictures
        if not stored.filter(path=path).exists():
            held = stored.aggregate(count=Count("id"), size=Sum(Length("content"), default=0))
            if held["count"] >= MOST or held["size"] + len(content) > LARGEST_TOTAL:
                raise Refused(
                    f"A decision holds {MOST} pictures or {LARGEST_TOTAL // 1_000_000} MB of them "
                    "at most. Link to this one instead."
                )
            stored.create(path=path, content=content)
            change.note(f"uploaded {path}")
        return path


def shown_in(markdown: str, decision_id: int) -> QuerySet[DecisionPicture]:
    return DecisionPicture.objects.filter(decision=decision_id, path__in=PATH.findall(markdown))
