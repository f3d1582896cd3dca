import pytest

from research.sources.documents import Unreadable
from research.sources.extractor import extract

TEXT = "A queue keeps each message for fourteen days at most."


def pending(number, fallback="<p>Loading…</p>"):
    return f'<!--$?--><template id="B:{number}"></template>{fallback}<!--/$-->'


def read(main, rest=""):
    document = extract("a.html", f"<body><main>{main}</main>{rest}</body>".encode())
    return "\n".join(each.text for each in document.passages), document.warning


@pytest.mark.parametrize(
    "instruction",
    [
        '<script>$RC("B:0","S:7")</script>',
        '<script>$RR("B:0","S:7",[["/a.css","high"]])</script>',
        '<template data-rci="" data-bid="B:0" data-sid="S:7"></template>',
    ],
)
def test_streamed_content_takes_the_place_of_its_fallback(instruction):
    main = f"<p>Before.</p>{pending(0, 'Loading… <b>now</b> please')}After."
    rest = f'<div hidden id="S:7"><p>{TEXT}</p></div>{instruction}<div hidden>Secret.</div>'
    assert read(main, rest) == (f"Before.\n{TEXT}\nAfter.", "")


def test_nested_parts_and_table_rows_arrive_in_their_order():
    table = f"<table><tbody>{pending(1, '<tr><td>Loading…</td></tr>')}</tbody></table>"
    rest = f"""<div hidden id="S:0"><template id="P:2"></template>{table}</div>
        <div hidden id="S:2"><p>{TEXT}</p></div><script>$RS("S:2","P:2");$RC("B:0","S:0")</script>
        <table hidden><tbody id="S:1"><tr><td>Small</td><td>4<!-- -->0</td></tr></tbody></table>
        <script>$RC("B:1","S:1")</script>"""
    assert read(pending(0), rest) == (f"{TEXT}\nSmall; 40", "")


def test_a_part_that_never_came_is_left_out_and_named():
    text, warning = read(f"<p>{TEXT}</p>{pending(0)}")
    assert text == TEXT and "needs JavaScript" in warning


@pytest.mark.parametrize("main", [pending(0), "<div id=root>Loading, please wait…</div>"])
def test_a_page_that_is_only_a_shell_is_refused(main):
    with pytest.raises(Unreadable, match="JavaScript"):
        read(main, '<script src="/app.js"></script>')
