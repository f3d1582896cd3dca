"""Matrices as people write them: in a page of Markdown, with remarks, scales and directions."""

import pytest

from branchwise.formats.documents import BadDocument
from decisions.exchange.sheets import labels, reader

TABLE = """
| Criterion | Weight | Rent | Build |
|:--|--:|:-:|:-:|
| Uptime | 70% | 4 | 2 |
| Price | 30% | 1 | 5 |
"""
OF_FIVE, OF_TEN = {"Rent": "62", "Build": "58"}, {"Rent": "31", "Build": "29"}
SHEET = "Option,Uptime,Price\nWeight,70,30\nRent,8,9\nBuild,7,2\n"
CHEAP_WINS = {"Build": "73", "Rent": "59"}


def read(text):
    return reader.read(text.encode())


def totals(text):
    return {each.node.name: each.shown_total for each in read(text).ranking().ranked_options}


def criteria(text):
    return [each.name for each in read(text).criteria]


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.replace("| 4 |", "| **4** |").replace("70%", "`70%`").replace("Rent", "[Rent](a.md)"),
        TABLE.replace("\n|", "\n> |"),
        TABLE.replace("\n| ", "\n").replace(" |\n", "\n").replace("|:--|", ":--|"),
        f"# Hosting\n\nWe met, talked, and scored; see below.\n\n```\n{TABLE}```\n\nRent wins.",
        TABLE + "|---|---|---|---|\n| **Total** | | **3.1** | **2.9** |",
        TABLE.replace("| 4 |", "| 4 ✅ |")
        .replace("| 5 |", "| 5 (1.5) |")
        .replace("| 1 |", "| 1 → 0.3 |"),
        TABLE.replace("Rent", "Rent score").replace("Build", "Build score"),
        "| Who | Role |\n|---|---|\n| Ada | Chair |\n" + TABLE,
    ],
)
def test_a_markdown_table_is_read_whatever_surrounds_or_decorates_it(text):
    sheet = read(f"Scores run from 0 to 10.\n\n{text}")
    assert [(each.name, each.scores) for each in sheet.options] == [
        ("Rent", (4, 1)),
        ("Build", (2, 5)),
    ]
    assert ([each.name for each in sheet.criteria], sheet.warnings) == (["Uptime", "Price"], ())


def test_a_cell_of_a_markdown_table_is_named_by_its_line_and_column():
    with pytest.raises(BadDocument, match="“Scores”: cell D6: “12” is not from 0 to 10"):
        read("# Scores\n" + TABLE.replace("| 5 |", "| 12 |"))


@pytest.mark.parametrize(
    "cell", ["4 (Three zones)", "4 - Three zones", "4 — Three zones", "4: Three zones"]
)
def test_a_remark_after_a_score_is_its_reason(cell):
    rent = read(TABLE.replace("| 4 |", f"| {cell} |")).options[0]
    assert (rent.scores, rent.reasons) == ((4, 1), ("Three zones", ""))


@pytest.mark.parametrize("cell", ["4 - 5", "4-5", "4 hours", "4 or 5"])
def test_a_range_or_a_measure_is_not_a_score_with_a_remark(cell):
    with pytest.raises(BadDocument, match="is not a score"):
        read(TABLE.replace("| 4 |", f"| {cell} |"))


@pytest.mark.parametrize(
    "text",
    [
        "Each option is scored 1–5.\n" + TABLE,
        "We used a 5-point scale.\n" + TABLE,
        "Weights run from 1 to 10, and scores from 1 (poor) to 5 (great).\n" + TABLE,
        TABLE + "\n1 = poor, 3 = fair, 5 = great",
        "5 = Exceeds the need\n3 = Meets it\n1 = Fails it\n" + TABLE,
        "## Method\n\nRatings are out of 5.\n\n## Result\n" + TABLE,
        TABLE.replace("Criterion", "Criterion (1-5)"),
        TABLE.replace("Rent", "Rent (1-5)").replace("Build", "Build (1-5)"),
        TABLE.replace("| 4 |", "| 4/5 |"),
        TABLE.replace("| 4 |", "| ★★★★☆ |"),
        TABLE + "| Total / 5 | | 3.1 | 2.9 |",
        TABLE + "| Total | | 3.1/5 | 2.9/5 |",
        TABLE + "| Total | | 62% | 58% |",
        "Scale,1-5\nOption,Uptime,Price\nWeight,70,30\nRent,4,1\nBuild,2,5",
        "Option,Uptime,Price\nWeight,70,30\nRent,4,1\nBuild,2,5\n\nScores: 0-5",
    ],
)
def test_a_scale_of_five_counts_wherever_it_is_stated(text):
    assert totals(text) == OF_FIVE
    assert not [each for each in read(text).warnings if "above 5" in each or "total of" in each]


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace("Weight", "Weight (1-5)"),
        "Weights are on a 1-5 scale.\n" + TABLE,
        "It takes 1-5 days to move.\n" + TABLE,
        TABLE + "| Total | | 3.1 | 2.9 |",
    ],
)
def test_a_range_that_is_not_the_scores_leaves_their_scale_in_doubt(text):
    assert totals(text) == OF_TEN
    assert "No score is above 5" in read(text).warnings[-1]


def test_other_stated_scales_are_brought_to_ten():
    text = "Scores are out of 100\nOption,Uptime,Price (1-4)\nWeight,1,1\nRent,85,3"
    assert totals(text) == {"Rent": "80"}


@pytest.mark.parametrize(
    "text",
    [
        SHEET.replace("Price", "Price (lower is better)"),
        SHEET.replace("Price", "Price [low = good]"),
        SHEET.replace("Price", "Price - less is better"),
        SHEET.replace("Price", "Price ↓").replace("Uptime", "Uptime ↑"),
        SHEET.replace("Price", "Price (minimise)"),
        SHEET + "Direction,max,min",
        SHEET + "Type,benefit,cost",
        SHEET + "Notes,,Lower is better",
        SHEET + "\nNote: for price a higher score is worse",
        "Criterion,Weight,Rent,Build,Notes\nUptime,70,8,7\nPrice,30,9,2,lower is better",
    ],
)
def test_a_criterion_on_which_lower_is_better_is_turned_round(text):
    assert (totals(text), criteria(text)) == (CHEAP_WINS, ["Uptime", "Price"])
    assert "Lower is better for “Price”" in " ".join(read(text).warnings)


def test_turning_round_keeps_to_the_scale():
    text = 'Option,"Risk (1-5, lower is better)",Toil (1 = best)\nWeight,1,1\nRent,1,high'
    assert read(text).options[0].scores == (10, 3)


@pytest.mark.parametrize(
    ("rent", "build", "expected"),
    [
        (83, 55, {"Rent": "83", "Build": "55"}),
        (8.4, 5.5, {"Rent": "83", "Build": "55"}),
        (59, 73, CHEAP_WINS),
    ],
)
def test_the_totals_show_whether_the_scores_were_turned_round_already(rent, build, expected):
    head = "Option,Uptime,Price (lower is better),Total\nWeight,70,30\n"
    assert totals(f"{head}Rent,8,9,{rent}\nBuild,7,2,{build}") == expected


def test_lower_is_better_is_refused_where_the_legend_says_otherwise():
    with pytest.raises(BadDocument, match="the scale calls its highest score the best"):
        read("From 1 (poor) to 5 (excellent)\n" + TABLE.replace("Price", "Price (low is good)"))


def test_lower_is_better_is_refused_where_it_is_unclear_for_what():
    with pytest.raises(BadDocument, match="a note says that lower is better"):
        read(SHEET + "\nNote: higher is better but for money lower is better")


@pytest.mark.parametrize("name", ["Price (lower is better)", "Price ↓", "Speed, 30%", "Fit (1-5)"])
def test_an_exported_heading_reads_back_as_the_name(name):
    assert labels.read_heading(labels.write_heading(name)) == labels.Heading(name)


THREE = "Criterion,Weight,Rent,Build\nUptime,50,8,7\nPrice,30,3,9\nSkills,20,6,5\n"


@pytest.mark.parametrize(
    "row",
    [
        "Total weighted score (max 1000),100,610,720",
        "FINAL SCORE out of 10 🏆,100,6.1,7.2",
        "Eindscore,100,6.1,7.2",
        "Bottom line,,61,72",
        "Total,100,610,720\nShare of the best,,85%,100%",
    ],
)
def test_a_row_of_totals_is_no_criterion_whatever_it_is_called(row):
    assert criteria(THREE + row) == ["Uptime", "Price", "Skills"]


def test_a_criterion_that_weighs_as_much_as_all_the_others_is_still_one():
    assert criteria(THREE + "Total cost,100,6,7")[-1] == "Total cost"


@pytest.mark.parametrize("cell", ["**7.9**", "7.9/10", "7.9 (winner)", "🏆 7.9"])
def test_a_decorated_total_is_checked(cell):
    (said,) = read("Scores: 0-10\n" + TABLE + f"| Total | | 3.1 | {cell} |").warnings
    assert "gives “Build” a total of" in said


WEIGHTS = "| Criterion | Weight | Why |\n|-|-|-|\n| Uptime | 70% | Sales |\n| Price | 30% | |\n\n"


@pytest.mark.parametrize(
    "text",
    [
        WEIGHTS + TABLE,
        WEIGHTS + "| | Rent | Build |\n|-|-|-|\n| Uptime | 4 | 2 |\n| Price | 1 | 5 |",
        WEIGHTS + "| Option | Price | Uptime |\n|-|-|-|\n| Rent | 1 | 4 |\n| Build | 5 | 2 |",
        "Criterion,Weight\nUptime,70\nPrice,30\n\nOption,Uptime,Price\nRent,4,1\nBuild,2,5",
        "Criterion,Weight\nUptime,7\nPrice,3\n\nCriterion,Weight,Rent,Build\nUptime,7,4,2\n"
        "Price,3,1,5",
    ],
)
def test_the_weights_may_stand_in_a_table_of_their_own(text):
    assert totals(text) == OF_TEN


def test_a_direction_in_the_table_of_weights_holds_for_the_scores():
    scores = "| | Rent | Build |\n|-|-|-|\n| Uptime | 8 | 7 |\n| Price | 9 | 2 |"
    assert totals(WEIGHTS.replace("30% |", "30% | Lower is better") + scores) == CHEAP_WINS


def test_a_second_matrix_on_the_page_is_named():
    said = read(f"# Hosting\n{TABLE}\n# Mail\n{TABLE}").warnings[0]
    assert said == "Only “Hosting” was read, not “Mail”."


@pytest.mark.parametrize(
    "top",
    [
        "Criterion,Weight,Rent,,Build,\n,,Score,Weighted,Score,Weighted",
        ",,Rent,,Build,\nCriterion,Weight,Score,Weighted,Score,Weighted",
    ],
)
def test_headings_in_two_tiers_give_the_plain_scores(top):
    text = f"{top}\nUptime,70,8,560,7,490\nPrice,30,9,270,2,60\nTotal,100,,830,,550"
    assert (totals(text), read(text).warnings) == ({"Rent": "83", "Build": "55"}, ())


def test_weights_in_words_count_as_one_two_and_three():
    sheet = read(SHEET.replace("70,30", "High,low"))
    assert [each.weight for each in sheet.criteria] == [3, 1]
    assert "count as 1, 2 and 3" in sheet.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Scores and weights are 1-5.\n" + TABLE,
        "Each gets between 1 and 5 points.\n" + TABLE,
        "We used a five-point scale.\n" + TABLE,
        "# Hosting matrix (1 through 5)\n" + TABLE,
        "5 is best.\n" + TABLE,
        "# Key\n\n- **1**: Poor\n- **3**: Fair\n- **5**: Great\n\n# Scores\n" + TABLE,
        "| Mark | Means |\n|-|-|\n| 1 | Very poor |\n| 5 | Excellent |\n" + TABLE,
        TABLE.replace("| 4 |", "| 4 (out of 5) |"),
        "Option,Uptime,Price\nWeight,70,30\nRent,4,1\nBuild,2,5\n\nScores are from 1 to 5.",
    ],
)
def test_a_scale_of_five_is_read_in_any_wording_and_without_a_warning(text):
    assert (totals(text), read(text).warnings) == (OF_FIVE, ())


def test_a_range_with_a_unit_is_no_scale():
    assert totals("We rate the move at 1-5 weeks.\n" + TABLE) == OF_TEN


def test_a_note_may_give_each_criterion_its_own_scale():
    text = "Uptime is scored 0-10, and price 1-5.\n" + TABLE.replace("| 4 |", "| 8 |")
    assert read(text).options[0].scores == (8, 2)


def test_a_score_above_the_stated_scale_is_named():
    (said,) = read("Scores are 1-5.\n" + TABLE.replace("| 4 |", "| 6 |")).warnings
    assert "end at 5, but one is 6" in said


PAGE = "| Option | Uptime | Price |\n|-|-|-|\n| Rent | 8 | 9 |\n| Build | 7 | 2 |\n"


def weights_with(heading, uptime, price):
    rows = f"| Uptime | 70 | {uptime} |\n| Price | 30 | {price} |"
    return f"| Criterion | Weight | {heading} |\n|-|-|-|\n{rows}\n\n"


@pytest.mark.parametrize(
    "text",
    [
        SHEET.replace("Price", "Price (lower price is better)"),
        SHEET.replace("Price", "Price (lower-is-better)"),
        SHEET.replace("Price", "Price (0 = cheap; 10 = expensive)"),
        SHEET + "\nNote: lower is better for everything except uptime",
        SHEET + "\nNote: higher is better except for price",
        weights_with("Direction", "max", "min") + PAGE,
        weights_with("Why", "", "").replace("Price", "Price ↓") + PAGE,
        "# Method\nFor price, lower is better.\n# Result\n" + weights_with("Why", "", "") + PAGE,
    ],
)
def test_a_direction_counts_wherever_it_is_stated(text):
    assert (totals(text), criteria(text)) == (CHEAP_WINS, ["Uptime", "Price"])


def test_a_legend_may_call_the_lowest_score_the_best():
    text = "# Key\n1 = excellent, 5 = poor\n# Scores\n" + TABLE
    assert read(text).options[0].scores == (4, 10)


def test_a_row_of_ranks_says_nothing_of_the_scores():
    assert totals(THREE + "Rank (1 = best),,2,1") == totals(THREE)


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ("Note: price is inverted as lower is better", "turned round already"),
        ("Note: by priority rank lower is better", "for the weights"),
    ],
)
def test_a_direction_that_may_not_be_that_of_the_scores_is_refused(note, cause):
    with pytest.raises(BadDocument, match=cause):
        read(f"{SHEET}\n{note}")


def test_a_table_of_weights_gives_scales_and_minimums_too():
    assert read(weights_with("Minimum", "7", "") + PAGE).criteria[0].minimum == 7
    text = weights_with("Scale", "0-10", "1-5") + PAGE.replace("9", "4")
    assert read(text).options[0].scores == (8, 8)


def test_a_weighted_criterion_that_the_scores_lack_is_named():
    text = weights_with("Why", "", "|\n| Skills | 50 |") + PAGE
    assert read(text).warnings == ("A5: “Skills” has a weight but no scores, so it was left out.",)


def test_a_second_matrix_with_no_heading_is_named_by_its_place():
    assert read(TABLE + TABLE).warnings[0].endswith("not the table at A7.")


@pytest.mark.parametrize(
    ("cell", "reason"),
    [("Low (4)", "Low"), ("Very good (4)", "Very good"), ("4<br/>Ok", "Ok"), ("4. Ok", "Ok")],
)
def test_the_number_beside_a_word_is_the_score(cell, reason):
    rent = read(TABLE.replace("| 4 |", f"| {cell} |")).options[0]
    assert (rent.scores[0], rent.reasons[0]) == (4, reason)


@pytest.mark.parametrize(
    "rows",
    [
        "Uptime,50%,8,4\nPrice,50%,6,2\nVerdict,100%,7,3",
        "Running,60%\nUptime,60%,8,4\nMoney,40%\nPrice,40%,6,2",
        "Uptime,3,8,4\nRunning subtotal,3,8,4\nPrice,1,6,2",
    ],
)
def test_what_sums_up_other_criteria_is_no_criterion(rows):
    assert criteria(f"Criterion,Weight,Rent,Build\n{rows}") == ["Uptime", "Price"]
