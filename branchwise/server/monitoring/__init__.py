"""What an operator sees of an instance: logs, metrics and the status page."""
