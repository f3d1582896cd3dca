"""What the catalogue offers a decision."""
