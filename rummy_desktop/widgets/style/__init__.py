"""Colours, card pictures and small widgets, made one way everywhere."""
