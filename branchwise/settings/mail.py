"""The mail server, if there is one."""

from environ import Env

from branchwise.settings.reading import given

smtp_url = given("BRANCHWISE_SMTP_URL")
SENDS_MAIL = bool(smtp_url)
if SENDS_MAIL:
    vars().update(Env.email_url_config(smtp_url))
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = given("BRANCHWISE_MAIL_FROM", "branchwise@localhost")
