"""The options, how they descend from one another, and their drawing."""
