"""Django's settings. docs/commands.md lists what the environment can change."""

from branchwise.server.settings.auth import *
from branchwise.server.settings.pages import *
from branchwise.server.settings.security import *
from branchwise.server.settings.services import *
from branchwise.server.settings.stores import *
from branchwise.server.settings.workers import *
