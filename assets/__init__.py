"""Cards, icons, translations, help pages and the weights of the opponent."""
