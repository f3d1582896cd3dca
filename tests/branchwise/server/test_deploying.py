"""The settings that an instance behind a proxy gets from its environment."""

import os
import runpy
import secrets
import subprocess
import sys

import pytest
from django.apps import apps
from django.test import Client, RequestFactory

from branchwise.common import ratelimits
from branchwise.server.settings import security
from tests.support.cast import browser_of

SITE = "https://decisions.example"


@pytest.fixture
def configure(settings, monkeypatch):
    def read_again(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(f"BRANCHWISE_{name}", value)
        for name, value in runpy.run_path(security.__file__).items():
            if name.isupper():
                setattr(settings, name, value)

    return read_again


def test_with_tls_djangos_deployment_check_finds_nothing_and_no_key_is_written(tmp_path):
    environment = {
        "DJANGO_SETTINGS_MODULE": "branchwise.server.settings",
        "BRANCHWISE_DATA": str(tmp_path),
        "BRANCHWISE_URL": SITE,
        "BRANCHWISE_SECRET_KEY": secrets.token_urlsafe(50),
    }
    command = [sys.executable, "-m", "django", "check", "--deploy", "--fail-level=DEBUG"]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert result.stdout == "System check identified no issues (0 silenced).\n", result.stderr
    assert not (tmp_path / "secret-key").exists()


def test_a_given_key_is_taken_as_it_is(configure, settings):
    configure(SECRET_KEY="$" + "key" * 20)
    assert settings.SECRET_KEY == "$" + "key" * 20


def test_with_tls_only_probes_answer_in_plain_http(configure, cast):
    configure(URL=SITE)
    direct = Client(headers={"Host": "localhost"})
    assert direct.get("/accounts/login/")["Location"] == f"{SITE}/accounts/login/"
    assert direct.get("/healthz").json()["database"] is True
    for probe in ("/livez", "/readyz", "/metrics"):
        assert "Location" not in direct.get(probe)


def test_what_came_by_tls_to_the_proxy_is_served_and_told_to_stay_on_it(configure, cast):
    configure(URL=SITE)
    proxied = Client(headers={"Host": "decisions.example", "X-Forwarded-Proto": "https"})
    page = proxied.get("/accounts/login/")
    assert page["Strict-Transport-Security"].startswith("max-age=31536000")
    assert page.cookies["csrftoken"]["secure"]


def test_without_a_proxy_nobody_can_claim_tls(configure):
    configure()
    assert not RequestFactory().get("/", headers={"X-Forwarded-Proto": "https"}).is_secure()


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        ("0", "192.0.2.1", "127.0.0.1"),
        ("1", "192.0.2.1, 192.0.2.2", "192.0.2.2"),
        ("2", "192.0.2.1, 192.0.2.2,192.0.2.3", "192.0.2.2"),
        ("2", "192.0.2.3", "192.0.2.3"),
        ("1", "192.0.2.1:5000", "192.0.2.1"),
        ("1", "[2001:db8::7]:5000", "2001:db8::/64"),
        ("1", "::ffff:192.0.2.1", "192.0.2.1"),
        ("1", "nonsense", "127.0.0.1"),
        ("1", "", "127.0.0.1"),
    ],
)
def test_only_trusted_proxies_name_the_client(configure, proxies, forwarded, address):
    configure(PROXIES=proxies)
    request = RequestFactory().get("/", headers={"X-Forwarded-For": forwarded})
    assert ratelimits.client_address(request) == address


def test_djangos_admin_is_not_there_to_bypass_the_actions(cast):
    assert not apps.is_installed("django.contrib.admin")
    assert not hasattr(cast.admin, "is_superuser")
    assert browser_of(cast.admin).get("/admin/").status_code == 404
