"""Measuring one player against another."""
