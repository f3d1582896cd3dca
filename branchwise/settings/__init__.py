"""Django's settings. docs/commands.md lists what the environment can change."""

from branchwise.settings.logs import *
from branchwise.settings.mail import *
from branchwise.settings.model import *
from branchwise.settings.pages import *
from branchwise.settings.security import *
from branchwise.settings.signing_in import *
from branchwise.settings.stores import *
from branchwise.settings.workers import *
