"""What is on the table, and what happens next. No Qt."""
