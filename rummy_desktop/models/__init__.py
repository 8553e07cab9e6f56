"""Qt item models over the engine, the game controller and its worker threads."""
