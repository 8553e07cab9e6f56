"""The deck's colours, after the mineral pigments of miniature painting."""

PAPER = "#fffcf4"
EDGE = "#b3a78c"
LINE = "#33190f"
HAIR = "#1d1517"
WHITE = "#fffaf0"
CREAM = "#f8ecd0"

GOLD = "#e9b949"
PALE_GOLD = "#f6dc94"
DEEP_GOLD = "#b07d22"

MAROON = "#741225"
DEEP_MAROON = "#4d0a19"
RED = "#c92432"
ROSE = "#ee8ba0"
BLUSH = "#fad3d3"
ORANGE = "#ee7a22"
SAFFRON = "#f7b52c"
GREEN = "#1e7b4c"
LEAF = "#62ab4a"
TEAL = "#12898f"
BLUE = "#2a5db4"
INDIGO = "#232c69"
PLUM = "#6d2a7a"
STEEL = "#cfd8e0"
DARK_STEEL = "#74839a"
WOOD = "#8d4a20"

FAIR = "#f6d0a6"
WHEAT = "#ebb886"
BRONZE = "#d59a66"

TWO_COLOUR_INK = {"S": "#17161f", "H": "#cc1626", "D": "#cc1626", "C": "#17161f"}
# Clubs lean to blue: with red-green blindness, a leaf green is the same olive as the hearts.
FOUR_COLOUR_INK = {"D": "#1257c9", "C": "#007c76"}
