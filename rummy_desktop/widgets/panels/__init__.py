"""What stands beside the table: lists, charts and the coach."""
