import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Person, launch


@pytest.fixture
def person(running):
    """Makes people. None may meet a script error, break the CSP, or load from another host."""
    people = []
    with sync_playwright() as playwright, launch(playwright) as browser:

        def make(name, **options):
            people.append(Person(browser, name, **options))
            return people[-1]

        yield make
    for each in people:
        assert each.script_errors == []
        assert all(url.startswith(running.url) for url in each.requested)
