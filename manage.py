#!/usr/bin/env python
"""The `branchwise` command, from a checkout."""

from branchwise.server.cli import main

if __name__ == "__main__":
    main()
