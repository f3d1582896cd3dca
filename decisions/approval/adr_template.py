"""A team's own template for its ADRs."""

from django.db import transaction

from branchwise.accounts import access, audit
from branchwise.accounts.models import User
from branchwise.common.errors import Conflict, Refused
from decisions.domain.adr import document, template
from decisions.models import AdrTemplate


@transaction.atomic
def save(*, actor: User, team_id: int, text: str, version: int) -> None:
    """No text brings the shipped template back. A proposal keeps the one that it was made with."""
    access.admin(actor, team_id)
    shipped = document.shipped_template().strip()
    text = "" if text.strip() == shipped else text.strip()
    if text and (problems := list(template.problems(text, document.HEADINGS))):
        raise Refused(" ".join(dict.fromkeys(problems)))
    row, _ = AdrTemplate.objects.select_for_update().get_or_create(team_id=team_id)
    if text == row.text:
        return
    if version != row.version:
        raise Conflict(theirs=row.text or shipped, version=row.version)
    summary = "changed the ADR template" if text else "went back to the standard ADR template"
    audit.append(row, summary, team_id=team_id, actor=actor, replaced=row.text)
    row.text, row.version = text, row.version + 1
    row.save()
