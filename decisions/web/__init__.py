"""Pages and sockets: views, forms and presenters, by tab."""
