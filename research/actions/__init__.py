"""What people do to a study."""
