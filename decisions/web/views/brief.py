"""A decision's criteria, must-haves and suggestions."""
