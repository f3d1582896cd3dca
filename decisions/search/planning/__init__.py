"""What a search does next. Nothing here keeps state or does any I/O: the graph alone decides."""
