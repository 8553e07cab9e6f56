"""Learning, without a window: lessons, drills, a rating, today's deals, a hand set up."""
