"""Running an instance: settings, the command line, embedded services, backups and monitoring."""
