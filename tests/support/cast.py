"""The people who appear in tests, and the things they usually do."""

from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from threading import Barrier

from django.db import connection
from django.test import Client

from branchwise.accounts import actions
from branchwise.accounts.models import Membership, Role, Team
from branchwise.common.errors import Refused
from decisions.domain.ballots import VoteAnswer
from decisions.models import Decision
from decisions.options import briefs, nodes
from decisions.options import scores as matrix
from decisions.review import rounds, votes
from decisions.review.rounds import RoundTerms
from decisions.state import DecisionState

PASSWORD = "a long test password"


class Cast:
    def __init__(self):
        self.team = actions.first_team()
        self.other_team = Team.objects.create(name="Elsewhere")
        self.admin = self.person("Ada", Role.ADMIN)
        self.member = self.person("Max", Role.MEMBER)
        self.stakeholder = self.person("Sam", Role.STAKEHOLDER)
        self.viewer = self.person("Vic", Role.VIEWER)
        self.outsider = self.person("Oli", Role.ADMIN, self.other_team)

    def person(self, name, role, team=None):
        user = actions.create_user(name=name, email=f"{name}@example.com", password=PASSWORD)
        Membership.objects.create(team=team or self.team, user=user, role=role)
        return user

    def decision(self, scores=None, question="Which queue?", **brief):
        """Each option gets one score on every criterion, so its total is ten times that."""
        decision = briefs.create(actor=self.admin, team_id=self.team.pk, question=question, **brief)
        for name, value in (scores or {}).items():
            number = self.add(decision, name)
            if value is not None:
                self.score(decision, number, value)
        return decision

    def add(self, decision, name, parent=0, description=""):
        return nodes.add(
            actor=self.admin,
            decision_id=decision.pk,
            parent=parent,
            name=name,
            description=description,
        ).number

    def score(self, decision, number, value, by=None, reason=""):
        scores = {each.pk: (Decimal(str(value)), reason) for each in decision.criteria.all()}
        matrix.assess(
            actor=by or self.admin, decision_id=decision.pk, number=number, scores=scores, checks={}
        )

    def answer(self, decision, number, result, by, reason=""):
        """To each of the decision's must-haves."""
        checks = {each.pk: (result, reason) for each in decision.must_haves.all()}
        matrix.assess(actor=by, decision_id=decision.pk, number=number, scores={}, checks=checks)

    def hold_vote(self, decision, votes, comment=""):
        """A show of hands, which stays open."""
        self.open_round(decision, is_blind=False, quorum=1)
        for voter, option in votes.items():
            self.vote(decision, voter, comment, option=option)

    def open_round(self, decision, **terms):
        rounds.open_ballot(actor=self.admin, decision_id=decision.pk, terms=RoundTerms(**terms))

    def vote(self, decision, voter, comment="", **answer):
        about = {"decision_id": decision.pk, "round": decision.ballots.count()}
        votes.vote(actor=voter, answer=VoteAnswer(**answer), comment=comment, **about)

    def close_round(self, decision, by=None):
        about = {"decision_id": decision.pk, "round": decision.ballots.count()}
        rounds.close_ballot(actor=by or self.admin, **about)
        return room(decision).results[0]


def room(decision):
    return DecisionState(Decision.objects.get(pk=decision.pk))


def browser_of(user):
    client = Client(headers={"HX-Request": "true"})
    if user:
        client.force_login(user)
    return client


def at_once(*calls):
    """Runs the calls in real threads. Gives each one's refusal, or None where it succeeded."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            call()
        except Refused as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
