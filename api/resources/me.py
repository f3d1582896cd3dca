from ninja import Router

from accounts import navigation
from accounts.models import Role
from api.bearer import Call
from api.replies import Reply

router = Router(tags=["You"])


class Team(Reply):
    id: int
    name: str
    role: Role


class Token(Reply):
    name: str
    is_read_only: bool


class Me(Reply):
    id: int
    name: str
    email: str
    token: Token
    teams: list[Team]


@router.get("/me", response=Me, summary="Who you are, and your teams")
def read_me(request: Call) -> Me:
    teams = [Team.of(each.team, role=each.role) for each in navigation.memberships(request.user)]
    return Me.of(request.user, token=request.auth, teams=teams)
