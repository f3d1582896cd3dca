"""Whether a reply that has the right shape also says something that the search can use."""

from decisions.graph import likeness
from decisions.search.applying import vetting
from decisions.search.planning.operations import Op
from llm.messages import Json


def is_usable(op: Op, inputs: Json, reply: Json) -> bool:
    match op:
        case Op.PROPOSE:
            taken = set(map(likeness.identity, inputs.get("taken", ())))
            names = (each["name"] for each in reply["options"])
            fresh = (each for each in names if likeness.identity(each) not in taken)
            return any(not vetting.flaw(each, inputs["demands"]) for each in fresh)
        case Op.COMBINE | Op.CRITIQUE | Op.REFINE | Op.AGGREGATE:
            return bool(vetting.finished(reply["description"]))
        case Op.VOTE | Op.RUN_OFF:
            return len(set(reply["ranking"])) == len(reply["ranking"])
    return True
