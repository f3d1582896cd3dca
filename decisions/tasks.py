from celery import shared_task

from decisions.approval import deadlines as proposals
from decisions.log import triggers
from decisions.review import deadlines as ballots


@shared_task
def chase() -> None:
    proposals.chase()
    ballots.chase_rounds()
    ballots.chase_meetings()
    triggers.fire_due()
