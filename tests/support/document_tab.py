"""Writing on the Document tab."""

import base64

from playwright.sync_api import expect

# One pixel.
PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def edit(person, key, text):
    """Returns the field, with the text in it and not yet saved."""
    person.page.locator(f"#edit-{key} > summary").click()
    field = person.page.locator(f"#text-{key}")
    field.fill(text)
    return field


def write(person, key, text):
    field = edit(person, key, text)
    person.page.locator(f"#edit-{key}").get_by_role("button", name="Save").click()
    expect(field).to_be_hidden()
