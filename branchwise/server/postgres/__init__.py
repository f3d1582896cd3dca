"""Django's PostgreSQL backend, with a pool that is quick to notice a crash and a return."""
