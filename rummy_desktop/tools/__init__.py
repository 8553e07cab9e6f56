"""The `rummy-tools` command."""
