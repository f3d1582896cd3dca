"""The programs that `branchwise up` installs and keeps running. Nothing here loads Django."""
