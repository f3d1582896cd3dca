import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from branchwise.formats.documents import BadDocument
from decisions.exchange.sheets import reader

CLEAN = "Option,Coût,Speed\nWeight,60,40\nMinimum,,4\nBâtir,4.5,9\nBuy,9,3\n"
RESULT = [("Bâtir", "63", True), ("Buy", "66", False)]
ROWS = [
    ["Option", "Coût", "Speed"],
    ["Weight", 60, 40],
    ["Minimum", None, 4],
    ["Bâtir", 4.5, 9],
    ["Buy", 9, 3],
]

SAVED = {
    "semicolons": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "a sep line": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "a quoted decimal comma": CLEAN.replace("4.5", '"4,5"'),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "titles": "Queues, May\nVersion,3\n\n" + CLEAN,
    "notes": CLEAN + "Note: agreed on Monday, mostly\n\nPrepared by,Ada\nDraft\n",
    "a legend": CLEAN + "\nLegend\nLow,3\nHigh,9\n",
    "group names": "Money,Money,Time\n" + CLEAN,
    "gaps": ",,,,\n,Option,Coût,,Speed\n,Weight,60,,40\n,Minimum,,,4\n\n,Bâtir,4.5,,9\n,Buy,9,,3",
    "percentages": CLEAN.replace("60,40", "60%,40 %"),
    "a percentage and a fraction": CLEAN.replace("60,40", "60%,0.4"),
    "letter case": CLEAN.replace("Weight", "WEIGHTS (%)").replace("Minimum", "min."),
    "words": CLEAN.replace("4.5,9", "4.5,HIGH").replace("9,3", "High,low"),
    "fractions": CLEAN.replace("4.5,9", "4.5/10,4.5/5"),
    "a totals row": CLEAN + "Total,13.5,12\n",
    "weights last": "Option,Coût,Speed\nBâtir,4.5,9\nBuy,9,3\nWeight,60,40\nMinimum,,4",
    "weights first": "Weight,60,40\nOption,Coût,Speed\nBâtir,4.5,9\nBuy,9,3\nMinimum,,4",
    "weights in headings": "Option,Coût (60%),Speed (40%)\nMinimum,,4\nBâtir,4.5,9\nBuy,9,3",
    "more columns": (
        "#,Option,Coût,Speed,Score,Rank,Why\n,Weight,60,40,100\n,Minimum,,4\n"
        "1,Bâtir,4.5,9,6.3,2,Ours\n2,Buy,9,3,6.6,1,Theirs"
    ),
    "turned": "Option,Weight,Minimum,Bâtir,Buy\nCoût,60,,4.5,9\nSpeed,40,4,9,3",
    "turned, with all around it": (
        "Queues\nVersion,3\nCriterion,Weight,Minimum,Bâtir,Buy,Notes\nCoût,60%,,4.5,9,In euros\n"
        "Speed,40%,4,9,3\nWeighted total,100%,,63,66\nRank,,,2,1\n\nAgreed on Monday."
    ),
    "turned, with weighted copies": (
        "No.,Criterion,Weight,Minimum,Bâtir,Bâtir (weighted),Buy,Buy weighted\n"
        "1,Coût,0.6,,4.5,2.7,9,5.4\n2,Speed,0.4,4,9,3.6,3,1.2"
    ),
    "turned, with unnamed totals": (
        "Criterion,Weight,Minimum,Bâtir,Buy\nCoût,60,,4.5,9\nSpeed,40,4,9,3\n,100,,63,66"
    ),
    "labels beside their numbers": (
        "Option,Description,Coût,Speed\n,Weight,60,40\n,Minimum,,4\nBâtir,Ours,4.5,9\nBuy,,9,3"
    ),
    "turned, names last": "Buy,Bâtir,Minimum,Weight,Criterion\n9,4.5,,60,Coût\n3,9,4,40,Speed",
    "turned, with groups": (
        "Group,Criterion,Weight,Minimum,Bâtir,Buy\nAll,Coût,60,,4.5,9\nAll,Speed,40,4,9,3"
    ),
    "Markdown": (
        "| Option | Coût | Speed |\n|---|---|---|\n| **Weight** | 60 | 40 |\n"
        "| Minimum | | 4 |\n| Bâtir | 4.5 | 9 |\n| Buy | 9 | 3 |"
    ),
}


def result(content):
    sheet = reader.read(content.encode() if isinstance(content, str) else content)
    return [(s.node.name, s.shown_total, s.is_eligible) for s in sheet.ranking().ranked_options]


def warnings(text):
    return " ".join(reader.read(text.encode()).warnings)


def workbook(*sheets, percent=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, start=1):
        sheet = book.create_sheet(f"Tab {number}")
        for row in rows:
            sheet.append(row)
    for place in percent:
        sheet[place].number_format = "0%"
    written = io.BytesIO()
    book.save(written)
    return written.getvalue()


def rewritten(content, old, new):
    written = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(written, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert any(old in source.read(name) for name in source.namelist())
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return written.getvalue()


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_the_same_however_it_is_laid_out(how):
    assert result(SAVED[how]) == RESULT


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_sheet_reads_the_same_in_any_encoding(encoding):
    assert result(CLEAN.encode(encoding)) == RESULT


def test_a_short_windows_file_keeps_its_accents():
    text = "Option;Qualité\nWeight;1\nCafé Zürich – “Süd”;5"
    assert result(text.encode("cp1252")) == [("Café Zürich – “Süd”", "50", True)]


@pytest.mark.parametrize(
    ("encoding", "criterion", "option"),
    [("cp1251", "Стоимость", "Купить готовое"), ("cp932", "運用コスト", "サービスを購入する")],
)
def test_a_windows_file_in_another_script_keeps_its_letters(encoding, criterion, option):
    text = f"Option;{criterion}\nWeight;1\n{option};5"
    assert result(text.encode(encoding)) == [(option, "50", True)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("9,3", "9,11", "cell C5: “11” is not from 0 to 10"),
        ("9,3", "9,-1", "cell C5: “-1” is not from 0 to 10"),
        ("9,3", "9,good", "cell C5: “good” is not a score"),
        ("9,3", "9,7²", "cell C5: “7²” is not a score"),
        ("9,3", "9,80%", "cell C5: “80%” is not a score"),
        ("9,3", "9,NaN", "cell C5: “NaN” is not a score"),
        ("9,3", "good,poor", "cell B5: “good” is not a score"),
        ("4.5,9", "4,5,", "cell B4: this row has more cells"),
        ("60,40", "60,", "cell C2: this criterion has no weight"),
        ("60,40", "0,0", "cell B2: at least one criterion"),
        ("60,40", "60,-4", "cell C2: the weight “-4”"),
        ("60,40", "60%,3", "cell C2: “3” has no %"),
        ("60,40", '"1,500",40', "cell B2: “1,500” could be 1.5 or 1500"),
        (",,4", ",,yes", "cell C3: “yes” does not say how much"),
        ("Buy", "BÂTIR", "cell A5: “BÂTIR” is also in A4"),
        ("Buy", "", "cell A5: this row has scores but no option’s name"),
        ("Buy", "Weight", "cell A5: “Weight” is also in A2"),
        ("Buy", '"Buy', "row 5: a quote is never closed"),
        ("Speed", "coût", "cell C1: “coût” is also in B1"),
        ("Speed", "", "cell C1: a criterion’s name is missing"),
        ("Speed", "Speed (1-5)", "cell C4: “9” is not from 1 to 5"),
        ("Weight,60,40\n", "", "no weights were found"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cell(old, new, message):
    with pytest.raises(BadDocument, match=message):
        result(CLEAN.replace(old, new))


def test_a_cell_of_a_turned_sheet_is_named_where_it_is():
    with pytest.raises(BadDocument, match="cell D5"):
        result("Title\n\nCriterion,Weight,A,B\nCost,1,2,3\nSpeed,1,2,30")


def test_a_column_of_prices_with_a_weight_is_not_passed_over():
    with pytest.raises(BadDocument, match="cell C2"):
        result("Option,Speed,Cost\nWeight,60,$40\nBuy,9,$3")


def test_yes_and_no_can_be_options_and_a_minimum():
    text = "Option,Cost,Open\nWeight,1,1\nMust-have,,yes\nYes,4,yes\nNo,9,no"
    assert result(text) == [("Yes", "70", True), ("No", "45", False)]


def test_a_point_among_decimal_commas_may_mark_thousands():
    with pytest.raises(BadDocument, match=r"cell B2: “1\.500” could be"):
        result("Option;Cost;Speed\nWeight;1.500;40\nBuy;7,5;8")


def test_a_scale_given_once_is_not_guessed_for_the_other_criteria():
    with pytest.raises(BadDocument, match="cell C2: say whether"):
        result("Option,Cost,Speed\nScale,1-5\nWeight,3,2\nBuy,4,5")


def test_a_criterion_named_weight_needs_the_corner_to_say_which_way_round():
    text = ",Weight,Battery\nWeight,1,3\nThin,9,5\nBig,2,9"
    assert result("Option" + text) == [("Big", "72.5", True), ("Thin", "60", True)]
    with pytest.raises(BadDocument, match="cell A1: the matrix can be read either way round"):
        result(text)


@pytest.mark.parametrize("name", ["Total cost", "Rating", "Status", "Position", "Scale"])
def test_a_column_with_a_weight_of_its_own_is_a_criterion(name):
    assert result(CLEAN.replace("Speed", name)) == RESULT


@pytest.mark.parametrize("unknown", ["", "?", "N/A", "tbd"])
def test_an_unknown_score_is_not_zero(unknown):
    text = CLEAN.replace("9,3", f"9,{unknown}")
    assert ("Buy", "54–94", True) in result(text)
    assert "C5" in warnings(text)


def test_scores_out_of_five_are_doubled_only_where_the_sheet_says_so():
    assert result("Option,A (1-5),B\nWeight,1,1\nX,4,yes") == [("X", "90", True)]
    assert result("Option,A,B\nWeight,1,1\nScale,1 to 5,\nX,4,no") == [("X", "40", True)]
    assert result("Option,A\nWeight,1\nX,4") == [("X", "40", True)]
    assert "No score is above 5" in warnings("Option,A\nWeight,1\nX,4")


@pytest.mark.parametrize(("right", "wrong"), [("63", "69"), ("6.3", "6.9"), ("630", "690")])
def test_only_a_stated_total_that_differs_gets_a_warning(right, wrong):
    said = warnings(f"Option,A,B,Total\nWeight,60,40\nX,4.5,9,{right}\nY,9,3,{wrong}")
    assert said.startswith(f"D4: the sheet gives “Y” a total of {wrong}")
    assert said.endswith("come to 66 out of 100.")


def test_a_workbook_gives_its_matrix_from_whichever_sheet_has_one():
    assert result(workbook([["Read me first"]], ROWS)) == RESULT
    assert "not “Tab 2”" in reader.read(workbook(ROWS, ROWS)).warnings[0]


def test_a_percent_format_is_read_as_it_is_shown():
    content = workbook([ROWS[0], ["Weight", 0.6, 0.4], *ROWS[2:]], percent=["B2", "C2"])
    assert [each.weight for each in reader.read(content).criteria] == [60, 40]


def test_a_formula_counts_by_its_saved_value_and_is_refused_without_one():
    unsaved = workbook([*ROWS[:4], ["Buy", 9, "=1+2"]])
    with pytest.raises(BadDocument, match=r"cell C5: the formula “=1\+2” has no saved value"):
        result(unsaved)
    assert result(rewritten(unsaved, b"1+2</f><v></v>", b"1+2</f><v>3</v>")) == RESULT


def test_a_score_that_became_a_date_is_refused_with_its_sheet():
    with pytest.raises(BadDocument, match="“Tab 2”: cell C5: “2026-07-10” is not a score"):
        result(workbook([["Notes"]], [*ROWS[:4], ["Buy", 9, datetime(2026, 7, 10)]]))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 21_000_000, "unpacks to over 20 MB"),
        (b'<row r="5"', b'<row r="999999999"', "too large"),
        (b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "a">]><worksheet', "damaged"),
        (b"</sheetData>", b"", "damaged"),
    ],
    ids=["zip bomb", "far row", "entities", "broken XML"],
)
def test_an_oversized_or_damaged_workbook_is_refused(old, new, message):
    with pytest.raises(BadDocument, match=message):
        result(rewritten(workbook(ROWS), old, new))


@pytest.mark.parametrize(
    ("text", "message"),
    [("x" * 2_000_001, "over 2 MB"), ("x," * 1000 + "\nx" * 1000, "200,000 cells"), (" ", "empty")],
    ids=["bytes", "cells", "empty"],
)
def test_text_is_bounded(text, message):
    with pytest.raises(BadDocument, match=message):
        result(text)


@given(st.integers(0, len(CLEAN)), st.text(',;\t\n"%/(=e.-019 ', max_size=6) | st.text(max_size=4))
def test_a_slip_anywhere_gives_a_result_or_a_message(place, slip):
    try:
        assert result(CLEAN[:place] + slip + CLEAN[place:])
    except BadDocument as problem:
        assert str(problem)
