"""Where settings come from."""

import environ

from branchwise.folders import Folders

env = environ.Env()
folders = Folders.from_environment()
