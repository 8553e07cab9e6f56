"""The expert: features, networks and the stakes of a match."""
