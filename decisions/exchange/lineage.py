"""Checks that a file's ids hang together, which the schema does not, and puts parents first."""

from collections.abc import Iterator

from decisions.exchange.shape import Document
from formats.documents import BadDocument

NODES = "thought_tree.nodes"


def parents(document: Document) -> dict[str, list[str]]:
    """Every id with its parents' ids. The root comes first, and each parent before its children."""
    root, nodes = document.root_state.state_id, document.thought_tree.nodes
    places: dict[str, str] = {}
    for position, node in enumerate(nodes):
        place = f"{NODES}[{position}]"
        if places.setdefault(node.node_id, place) != place:
            first = places[node.node_id]
            raise BadDocument(f"{place}.node_id", f"“{node.node_id}” is also the id of {first}")
    for place, named in _references(document):
        if named and named != root and named not in places:
            raise BadDocument(place, f"no node has the id “{named}”")
    found = _stated(document)
    if found[root]:
        raise BadDocument(places.get(root, "root_state"), "the root cannot have a parent")
    for node in (each for each in nodes if each.node_id != root and not found[each.node_id]):
        if node.depth != 1:
            raise BadDocument(places[node.node_id], f"“{node.node_id}” has no parent and no edge")
        found[node.node_id] = [root]
    return _in_order(found, places)


def _references(document: Document) -> Iterator[tuple[str, str]]:
    tree, synthesis = document.thought_tree, document.synthesis
    for position, node in enumerate(tree.nodes):
        yield f"{NODES}[{position}].parent_id", node.parent_id
        yield from ((f"{NODES}[{position}].children", child) for child in node.children)
    for position, edge in enumerate(tree.edges):
        yield f"thought_tree.edges[{position}].from_node", edge.from_node or " "
        yield f"thought_tree.edges[{position}].to_node", edge.to_node or " "
    yield from (("thought_tree.best_path", each) for each in tree.best_path)
    yield "thought_tree.current_state", tree.current_state
    yield "synthesis.selected_node", synthesis.selected_node
    for position, retreat in enumerate(synthesis.backtrack_history):
        yield f"synthesis.backtrack_history[{position}].from_node", retreat.from_node or " "


def _stated(document: Document) -> dict[str, list[str]]:
    """A parent can be stated by `parent_id`, by an edge or by `children`."""
    tree = document.thought_tree
    found: dict[str, list[str]] = {document.root_state.state_id: []}
    found |= {node.node_id: [] for node in tree.nodes}
    pairs = [(e.from_node, e.to_node) for e in tree.edges if e.branch_type != "backtrack"]
    pairs += [(node.node_id, child) for node in tree.nodes for child in filter(None, node.children)]
    for parent, child in dict.fromkeys(pairs):
        found[child].append(parent)
    for position, node in enumerate(tree.nodes):
        others = found[node.node_id]
        if node.parent_id and others and node.parent_id not in others:
            cause = f"it is “{node.parent_id}”, but the tree leads there from “{others[0]}”"
            raise BadDocument(f"{NODES}[{position}].parent_id", cause)
        found[node.node_id] = list(dict.fromkeys(filter(None, [node.parent_id, *others])))
    return found


def _in_order(found: dict[str, list[str]], places: dict[str, str]) -> dict[str, list[str]]:
    """Keeps the file's own order wherever that allows."""
    ordered: dict[str, list[str]] = {}
    while waiting := [each for each in found if each not in ordered]:
        for each in waiting:
            if all(parent in ordered for parent in found[each]):
                ordered[each] = found[each]
        if len(found) - len(ordered) == len(waiting):
            raise BadDocument(
                places[waiting[0]], f"“{waiting[0]}” is in a cycle, or hangs from one"
            )
    return ordered
