"""The editor: a draft is the form's own fields, so it can be saved while it is still wrong."""
