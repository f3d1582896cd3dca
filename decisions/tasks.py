from celery import shared_task

from decisions.approval import deadlines as proposals
from decisions.meeting import deadlines as meetings
from decisions.review import deadlines as ballots
from decisions.triggers import firing as triggers


@shared_task
def chase() -> None:
    proposals.chase()
    ballots.chase()
    meetings.chase()
    triggers.chase()
