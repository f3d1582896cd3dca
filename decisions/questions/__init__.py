"""Facts that gates ask people for, and a model's suggestions for them."""
