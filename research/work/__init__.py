"""What a study does by itself: searching, fetching, and asking the model."""
