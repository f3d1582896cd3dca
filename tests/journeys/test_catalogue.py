"""The catalogue in a real browser, with no model."""

from tests.support.instances import eventually


def test_with_no_model_a_team_starts_from_established_options(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.follow("New decision")
    ada.fill({"Question": "Which message broker should carry our order events?"})
    ada.press("Start")
    ada.tab("Compare")
    ada.follow("Edit the rows")
    ada.sees("This reads as a question of Message broker")
    ada.open("Choose one that the catalogue can check")
    ada.press("Require: Consumers can replay events that they have already read")
    ada.sees("This is filed under Message broker")
    ada.press("Require: Not this: RabbitMQ")
    ada.page.get_by_label("Require: Not this: RabbitMQ").wait_for(state="detached")
    ada.open("Criteria that teams use for it")
    ada.press("Use these criteria")
    ada.sees("The criteria are replaced")
    ada.page.locator("#catalogue-options summary").click()

    ada.tab("Tree")
    ada.sees("Fails a must-have")
    # The first reply redraws the list while the second request is still on its way.
    held = []
    adding = ada.page.locator("#offered form").first.get_attribute("action")
    ada.page.route(f"**{adding}", lambda route: held.append(route))
    names = ("Apache Kafka", "Amazon SQS with SNS")
    for name in names:
        ada.press(f"Add {name}")
    for name in names:
        # Playwright hands over requests only while it is being called.
        eventually(lambda: ada.page.title() and held)
        held.pop(0).continue_()
        ada.node(name).wait_for()
        ada.page.get_by_label(f"Add {name}").wait_for(state="detached")
    ada.page.keyboard.press("Escape")
    ada.select("Amazon SQS with SNS")
    ada.sees("Taken from the catalogue by Ada")
    ada.sees("Amazon SQS with SNS does not meet this")
