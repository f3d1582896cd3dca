"""A person types on while an answer is lost, the disk fills up and the database dies."""

import shutil
import subprocess
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.support.instances import Running, eventually


@pytest.fixture
def running():
    """Its data folder is a small disk of its own."""
    with Running() as unstarted:
        unstarted.data.mkdir()
        mount = ["mount", "-t", "tmpfs", "-o", "size=160m,mode=755", "tmpfs", unstarted.data]
        if subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("NO REAL DISK WAS FILLED: this user may not mount a tmpfs.")
        try:
            yield unstarted
        finally:
            unstarted.stop()
            subprocess.run(["umount", "--lazy", unstarted.data], check=True)


def fill(path):
    with path.open("wb", buffering=0) as file, suppress(OSError):
        while shutil.disk_usage(path).free:
            file.write(bytes(2**20))


def test_what_was_typed_is_kept_and_lands_once(running, person):
    # A database that was shut down cleanly of late may recover with no room at all.
    ada = person("Ada").sign_up(running.start(from_nothing=True), team="Platform")
    ada.start_decision("Which broker?")
    ada.add_option("Kafka")
    ada.select("Kafka")
    box, said = ada.page.get_by_label("Comment", exact=True), ada.page.locator(".panel .written")

    def write(text):
        ada.open("Comment, or raise a concern")
        box.fill(text)
        ada.press("Post it")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ada.page.route("**/comments/", lose_the_answer, times=1)
    write("Said once")
    ada.sees("Now saved: Your comment")
    expect(box).to_be_hidden()

    filler = running.data / "filler"
    fill(filler)
    running.child("postgres").kill()
    eventually(lambda: not running.is_healthy())
    write("Typed on a full disk")
    ada.sees("The server’s disk is full")
    pending = ada.page.locator(".pending-comment")
    expect(pending).to_contain_text("Typed on a full disk")

    filler.unlink()
    eventually(running.is_healthy)
    expect(ada.page.locator("#unsaved")).to_be_hidden()
    expect(pending).to_have_count(0)
    ada.page.reload()
    expect(said.filter(has_text="Said once")).to_have_count(1)
    expect(said.filter(has_text="Typed on a full disk")).to_have_count(1)
