"""What the cells of the matrix rest on."""
