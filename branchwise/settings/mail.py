"""The mail server, if there is one."""

from branchwise.settings.reading import env

smtp_url: str = env.str("BRANCHWISE_SMTP_URL", default="")
SENDS_MAIL = bool(smtp_url)
if SENDS_MAIL:
    vars().update(env.email_url_config(smtp_url))
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = env.str("BRANCHWISE_MAIL_FROM", default="") or "branchwise@localhost"
