import asyncio
import re

from tests.support.crowd import Crowd, hear


def test_three_hundred_simultaneous_votes_are_each_counted_once(host):
    (crowd,) = Crowd.several(host, 1, members=300, nodes=3)

    async def vote():
        await crowd.post(0, "rounds/", kind="pick", visibility="nothing")
        async with crowd.listen(0) as socket:
            await hear(socket, "data-to")
            votes = (crowd.post(each, "rounds/1/vote/", option=each % 3 + 1) for each in range(300))
            replies = await asyncio.gather(*votes)
            await hear(socket, "300 of 300 voted")
        await crowd.post(0, "rounds/1/close/")
        return replies, await crowd.read(0, "adr.md?layout=full")

    replies, adr = asyncio.run(vote())
    assert {each.status_code for each in replies} == {204}
    assert adr.count("| 100 (33%) |") == 3


def test_my_socket_hears_the_same_whatever_someone_else_votes(host):
    async def frames(crowd, option):
        await crowd.post(0, "rounds/", kind="pick", visibility="totals")
        heard = []
        async with crowd.listen(0) as socket:
            await hear(socket, "presence")
            await crowd.post(1, "rounds/1/vote/", option=option, comment=f"Reason {option}")
            heard.append(await socket.recv())
            await crowd.post(0, "options/0/add/", name="Late")
            heard.append(await socket.recv())
        # Each run has a decision, criteria and teammates of its own.
        return re.sub(
            r"(decisions/|scores/|score_|cell-\d+-| of |and |is |max=.)\d+", "", str(heard)
        )

    one, other = Crowd.several(host, 2, members=2, nodes=3)
    first, second = asyncio.run(frames(one, 1)), asyncio.run(frames(other, 2))
    assert first == second
    assert "voted" in first and "Late" in first
