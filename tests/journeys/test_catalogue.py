"""The catalogue in a real browser, with no model."""


def test_with_no_model_a_team_starts_from_established_options(running, person):
    ada = person("Ada").sign_up(running.start(), team="Platform")
    ada.follow("New decision")
    ada.fill({"Question": "Which message broker should carry our order events?"})
    ada.press("Set the criteria first")
    ada.sees("This reads as a question of Message broker")
    ada.open("Criteria and must-haves that teams use for it")
    ada.press("Require: Consumers can replay events that they have already read")
    ada.press("Use these criteria")
    ada.sees("The criteria are replaced")
    ada.page.locator("#catalogue-options summary").click()

    ada.tab("Tree")
    for name in ("Apache Kafka", "Amazon SQS with SNS"):
        ada.sees("Fails a must-have")
        ada.press(f"Add {name}")
        ada.node(name).wait_for()
        ada.page.get_by_label(f"Add {name}").wait_for(state="detached")
    ada.page.keyboard.press("Escape")
    ada.select("Amazon SQS with SNS")
    ada.sees("Taken from the catalogue by Ada")
    ada.sees("Amazon SQS with SNS does not meet this")
