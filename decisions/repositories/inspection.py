"""Reads a repository that is not connected yet, and stores nothing."""

import logging
from collections import Counter
from dataclasses import asdict

from branchwise.common.git.errors import GitError, WrongPlace
from decisions.log import importer
from decisions.log.matcher import Choices, ImportAction
from decisions.models import Repository
from decisions.repositories import clones, contents, incoming, previews
from decisions.repositories.forges import discovery
from decisions.repositories.previews import PreviewCounts

logger = logging.getLogger(__name__)

USUAL_BRANCHES = ("main", "master")


def fill_preview(user_id: int, team_id: int) -> None:
    preview = previews.load(user_id, team_id)
    if not (preview and preview.is_running):
        return
    try:
        preview.findings = inspect(preview.repository)
    except GitError as error:
        preview.error, preview.is_wrong_place = str(error), isinstance(error, WrongPlace)
    except Exception:
        logger.exception("Inspecting a repository failed")
        preview.error = "Reading it failed. The server's log says why."
    previews.finish(user_id, preview)


def inspect(draft: Repository) -> PreviewCounts:
    """Fills in its forge, and its branch and folder where none is given. Raises `GitError`."""
    with clones.opened(draft) as clone:
        branches, default = clone.refs.branches, clone.refs.default_branch
        if draft.branch and branches and draft.branch not in branches:
            some = ", ".join(sorted(branches)[:10])
            raise WrongPlace(f"It has no branch {draft.branch}.", f"Name one such as {some}.")
        # A bare repository's HEAD often names a branch that nobody has pushed.
        likely = (
            each for each in (default, *USUAL_BRANCHES, *sorted(branches)) if each in branches
        )
        draft.branch = draft.branch or next(likely, default or USUAL_BRANCHES[0])
        draft.host_key = clone.refs.host_key
        discovery.identify(draft)
        tip = clone.fetch(draft.branch)
        if tip and draft.folder is None:
            draft.folder = contents.find_folder(clone, tip)
        if tip is None or draft.folder is None:
            return PreviewCounts()
        found, conventions = contents.read(clone, tip, draft.folder)
        others = contents.other_folders(clone, tip, draft.folder)
    draft.stored_conventions, draft.unread = asdict(conventions), contents.unread(found)
    choices = Choices(not_alike=incoming.elsewhere(draft))
    placed = importer.plan(draft.team_id, found, address=draft.address, choices=choices)
    fates = Counter(each.fate for each in placed)
    return PreviewCounts(
        new=fates[ImportAction.NEW],
        known=fates[ImportAction.KNOWN] + fates[ImportAction.OLDER],
        changed=fates[ImportAction.CHANGED] + fates[ImportAction.CONFLICTING],
        renumbered=sum(each.is_renumbered and each.entry.number is not None for each in placed),
        other_folders=tuple(others),
    )
