"""Gets text out of files, web pages and web searches."""
