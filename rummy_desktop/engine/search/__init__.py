"""The exact hand search. docs/search.md explains the idea; `engine.hand` is the way in."""
