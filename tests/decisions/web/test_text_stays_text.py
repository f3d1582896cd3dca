import re
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from branchwise.formats import graphviz, markdown, pictures
from decisions.approval import proposals
from decisions.domain import diagrams
from tests.support.cast import browser_of
from tests.support.graphs import option, ranked

AWKWARD = '<img src=x onerror="alert(1)"> \\N &amp; ]]> | [a](b) {{ 7 }} $x'
# For the parts that are written in Markdown, where a link is a link.
WITHOUT_LINK = AWKWARD.replace("[a](b)", "")
PIECES = [
    *"\\<>&\"'|*_`#[]()!-+=~{}.; \n\x01aé日",
    "\\N",
    "\\G",
    "&amp;",
    "&#60;",
    "<b>",
    "1.",
    "-->",
]

awkward = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def drawn_text(svg):
    texts = ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")
    return "".join("".join(each.text or "" for each in texts).split())


def squeezed(text):
    return "".join(text.replace("\x01", "").split())


@given(awkward)
@example(AWKWARD)
def test_a_name_is_drawn_exactly_as_written(name):
    source = diagrams.to_dot(ranked(option(name), question="Q"))
    assert drawn_text(pictures.file(source, "svg")) == f"Q{squeezed(name) or '…'}Notscoredyet"


@given(awkward, st.sampled_from(["{}", "# {}", "- {}", "| a |\n|---|\n| {} |"]))
@example(AWKWARD, "{}")
def test_markdown_renders_text_exactly_as_written(text, place):
    def parse(value):
        return MarkdownIt().enable(["table", "strikethrough"]).parse(place.format(value))

    tokens, plain = parse(markdown.text(text)), parse("plain")
    if squeezed(text):
        assert [token.type for token in tokens] == [token.type for token in plain]
        (content,) = [token for token in tokens if token.type == "inline"][-1].children
        assert (content.type, squeezed(content.content)) == ("text", squeezed(text))


@pytest.mark.parametrize(
    ("file_format", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("dot", b"digraph")]
)
def test_the_tree_downloads_in_each_format_under_a_plain_name(cast, file_format, start):
    decision = cast.decision({'Ré" ../x': 8, AWKWARD: 7})
    reply = browser_of(cast.viewer).get(f"{decision.get_absolute_url()}tree.{file_format}")
    assert reply.content.startswith(start)
    assert reply["Content-Disposition"] == f'attachment; filename="use-re-x.{file_format}"'


def test_a_large_tree_is_drawn_the_same_outside_the_process(monkeypatch):
    source = diagrams.to_dot(ranked(option("A", 8), option("B", 5)))
    inside = drawn_text(pictures.file(source, "svg"))
    monkeypatch.setattr(graphviz, "LARGEST_IN_PROCESS", 0)
    assert drawn_text(pictures.file(source, "svg")) == inside


def test_no_page_turns_awkward_text_into_markup(cast):
    cast.admin.name = cast.team.name = AWKWARD
    cast.admin.save()
    cast.team.save()
    brief = dict.fromkeys(["question", "title"], AWKWARD)
    brief |= dict.fromkeys(["context", "requirements"], WITHOUT_LINK)
    decision = cast.decision({AWKWARD: 8, "B": 7}, must_haves=[AWKWARD], **brief)
    decision.criteria.update(name=AWKWARD, description=AWKWARD)
    cast.score(decision, 1, 9, reason=AWKWARD)
    cast.hold_vote(decision, {cast.admin: 1, cast.member: 2}, comment=AWKWARD)
    tabs = ["tree/1/", "compare/1/", "decide/", "decide/?step=propose", "document/"]
    urls = [f"{decision.get_absolute_url()}{tab}" for tab in tabs]
    urls += [f"{cast.team.get_absolute_url()}{page}" for page in ("", "people/")]

    pages = [browser_of(cast.admin).get(url).text for url in urls]
    proposals.propose(actor=cast.admin, decision_id=decision.pk, option=1, rationale=WITHOUT_LINK)
    pages += [browser_of(cast.admin).get(url).text for url in urls]

    for page in pages:
        assert "&lt;img src=x" in page
        assert not re.search('<img src=x|href="b"', page)
