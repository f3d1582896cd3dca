"""Chromium, and a person at it."""

import asyncio
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.cast import PASSWORD
from tests.support.chromium import launch
from tests.support.instances import eventually

PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


class Chromium:
    """One browser for many tests.

    Playwright leaves its event loop marked as running in this thread, where Django's queries and
    `asyncio.run` then refuse to work. So the mark is set only while a test uses the browser.
    """

    def __enter__(self):
        with ExitStack() as stack:
            self._browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
            self._started = stack.pop_all()
        self._loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        return self

    def __exit__(self, *exception):
        with self._loop_running():
            self._started.close()

    @contextmanager
    def in_use(self):
        """What is opened in the block is closed with it."""
        with self._loop_running():
            try:
                yield self._browser
            finally:
                for context in self._browser.contexts:
                    context.close()

    @contextmanager
    def _loop_running(self):
        asyncio._set_running_loop(self._loop)
        try:
            yield
        finally:
            asyncio._set_running_loop(None)


class Person:
    """Someone with a browser context of their own."""

    def __init__(self, browser, name, width=1280, zone="UTC"):
        self.name = name
        # Painting the frames of each transition takes a tenth of the browser's time.
        self.context = browser.new_context(
            viewport={"width": width, "height": 850}, timezone_id=zone, reduced_motion="reduce"
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.script_errors, self.addresses = [], []
        self.page.on("pageerror", lambda error: self.script_errors.append(error))
        # Whatever else a page asks of another host is a violation of its policy.
        for event in ("framenavigated", "requestfailed"):
            self.page.on(event, lambda each: self.addresses.append(each.url))
        self.context.on("console", self._note_violation)

    @cached_property
    def requested(self):
        """The URLs since this was first asked for. Hearing them makes a browser a tenth dearer."""
        urls = []
        self.page.on("request", lambda request: urls.append(request.url))
        return urls

    def _note_violation(self, message):
        """Chromium says in the console what the Content-Security-Policy has stopped."""
        if "Content Security Policy" in message.text.replace("-", " "):
            self.script_errors.append(message.text)

    def sign_up(self, link, team=None):
        self.page.goto(link)
        self.fill(
            {"Your name": self.name, "E-mail": f"{self.name}@example.com", "Password": PASSWORD}
        )
        if team:
            self.fill({"Team name": team})
        self.press("Create account" if team else "Create account and join")
        self.page.wait_for_url("**/teams/*/")
        return self

    def invite(self, role):
        self.settings("People")
        self.page.get_by_label("Role", exact=True).select_option(role)
        self.press("Make a link")
        return self.page.get_by_label(f"{role.title()} link").input_value()

    def start_decision(self, question):
        self.follow("Decisions")
        self.follow("New decision")
        self.fill({"Question": question})
        self.page.get_by_label("Question").press("Enter")
        self.page.wait_for_url("**/document/")
        self.tab("Tree")

    def edit_criteria(self, heuristic):
        self.settings("Gates and heuristics")
        self.follow(heuristic)
        self.press("Edit")
        self.press("2. Criteria")

    def settings(self, section):
        self.page.locator(".bar").get_by_role("link", name="Settings").click()
        self.page.locator(".sections").get_by_role("link", name=section, exact=True).click()

    def visit(self, url):
        self.page.goto(url)
        self.wait_for_room()

    def tab(self, name):
        self.page.locator(".tabs").get_by_role("link", name=name).click()
        self.page.wait_for_url(f"**/{name.lower()}/")
        self.wait_for_room()

    def decide(self, step):
        """Opens that step of the Decide tab, which may be the one that it leads with."""
        self.tab("Decide")
        if not self.page.locator(f"#decide-{step}").count():
            self.page.locator(f"#other-{step} a").click()
            self.page.wait_for_selector(f"#decide-{step}")
            self.wait_for_room()

    def wait_for_room(self):
        self.page.wait_for_selector("#room[data-connected]", state="attached")

    def node(self, name):
        return self.page.locator(".tree .node:not(.fold) a").filter(has_text=name).first

    def select(self, name):
        self.node(name).click()
        expect(self.page.locator(".panel h2")).to_have_text(name)

    def act(self, action):
        """Chooses from the menu of the option whose panel is open."""
        self.open("Actions")
        self.page.locator(".actions").get_by_text(action, exact=True).first.click()

    def add_option(self, name):
        self.open("Add an option")
        self.fill({"Name": name}, inside="#add-option")
        self.press("Add option")
        expect(self.node(name)).to_be_visible()

    def fill(self, values, inside="body"):
        for label, value in values.items():
            field = self.page.locator(inside).get_by_label(label, exact=True)
            field.locator("visible=true").fill(str(value))

    def choose(self, values):
        for label, value in values.items():
            self.page.get_by_label(label, exact=True).select_option(str(value))

    def upload(self, label, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.get_by_label(label).set_input_files(file)

    def open(self, summary):
        # A drawer closes on its form's reply, which can come after the socket has shown the result.
        settled = self.page.locator("details:not(:has(> [data-pending], > * > [data-pending]))")
        settled.locator("> summary").get_by_text(summary, exact=True).click()

    def press(self, button):
        found = self.page.get_by_role("button", name=button, exact=True)
        found.wait_for()
        # A button is drawn before the scripts have run, and until then its form is a plain one.
        self.page.wait_for_load_state("domcontentloaded")
        found.click()

    def press_and_arrive(self, button):
        """For one that loads a decision's page anew. The socket shows its result before that."""
        with self.page.expect_navigation():
            self.press(button)
        self.wait_for_room()

    def follow(self, link):
        self.page.get_by_role("link", name=link, exact=True).first.click()
        # The next page is drawn before its scripts have run.
        self.page.wait_for_load_state("domcontentloaded")

    def sees(self, text):
        """A comment counts once it is saved."""
        found = self.page.get_by_text(text).and_(self.page.locator(":not(.pending-comment *)"))
        expect(found.locator("visible=true").first).to_be_visible()

    @contextmanager
    def next_write(self):
        """The block's write stays in the browser. Gives a function that waits for its route."""
        held = []

        def hold_the_first(route):
            if route.request.method == "POST" and not held:
                held.append(route)
            else:
                route.continue_()

        def write():
            # Playwright calls handlers only while it is being called itself.
            eventually(lambda: self.page.evaluate("true") and held)
            return held[0]

        self.page.route("**/*", hold_the_first)
        yield write
        self.page.unroute("**/*", hold_the_first)

    @contextmanager
    def fetching_no_page(self):
        before = len(self.requested)
        yield
        assert self.page.url not in self.requested[before:]

    def download(self, link):
        with self.page.expect_download() as started:
            self.follow(link)
        return Path(started.value.path()).read_bytes()
