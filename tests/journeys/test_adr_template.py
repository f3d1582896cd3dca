from playwright.sync_api import expect


def test_an_admin_mends_a_refused_template_without_typing_it_again(team, person):
    ada = person("Ada").sign_up(team.link)
    ada.settings("ADR template")
    field = ada.page.get_by_label("Template", exact=True)
    field.fill("## Outcome\n\n{{ outcome }}")
    ada.press("Save the template")
    ada.sees("There is no part called {{ outcome }}")
    expect(field).to_have_value("## Outcome\n\n{{ outcome }}")

    field.fill("## Outcome\n\n{{ decision }}")
    ada.press("Save the template")
    ada.sees("Your own")
