"""The expert: features, networks and the look-ahead."""
