"""Clothes and jewellery of the courts, in card coordinates. The hems lie under the sash."""

from motifs import spots, sprigs
from palette import DARK_STEEL, GOLD, GREEN, LINE, RED, STEEL, WHITE
from pen import braid, cord, disc, dotted, jewel, line, pearls, place, shape

_SIDES = (
    "C166,126 184,126 192,134C201,144 202,170 202,194L174,194L158,192L145,188L125,175L105,162"
    "L90,157C91,146 93,136 102,131C112,126 126,125 133,118"
)
_COAT = f"M159,119{_SIDES}C138,129 153,130 159,119Z"
_BLOUSE = f"M166,124{_SIDES}L126,123C128,152 166,154 166,124Z"
_ARM_SEAMS = "M184,152C183,166 183,180 184,192M108,148L108,162"


def chest(skin: str) -> str:
    return shape(f"M159,119{_SIDES}Z", skin)


def _necklaces(stone: str) -> str:
    return (
        pearls("M130,124C130,152 164,154 163,125")
        + pearls("M124,126C124,172 172,176 170,127")
        + jewel(147, 147, 4, stone)
        + jewel(149, 167, 6, stone)
    )


def jama(cloth: str, flowers: str, stone: str) -> str:
    """A flowered coat that crosses the chest, with ropes of pearls."""
    return (
        shape(_COAT, cloth)
        + sprigs(_COAT, flowers)
        + line(_ARM_SEAMS)
        + braid("M133,120C142,136 166,146 182,166", 5, stone)
        + cord("M159,120C158,125 154,130 149,133", GOLD, 3.4)
        + braid("M186,163L199,160", 5, stone)
        + _necklaces(stone)
    )


def robe(cloth: str, flowers: str, lining: str, stone: str) -> str:
    """An open coat with deep brocade lapels."""
    return (
        shape(_COAT, cloth)
        + sprigs(_COAT, flowers)
        + shape("M133,119C138,129 153,130 159,119L170,193L145,188L130,178Z", lining)
        + line(_ARM_SEAMS)
        + braid("M129,124C125,140 127,158 130,174M164,125C171,146 172,168 171,189", 8, stone)
        + pearls("M135,128C136,172 162,174 160,128")
        + jewel(149, 166, 5.5, stone)
    )


def armour(cloth: str) -> str:
    """Studded cloth under a steel breastplate."""
    return (
        shape(_COAT, cloth)
        + spots(_COAT, GOLD, 8, 2.4)
        + line(_ARM_SEAMS)
        + cord("M122,127L140,148M174,128L162,148", RED, 4)
        + shape(disc(152, 162, 21), STEEL)
        + braid(disc(152, 162, 20), 3.6, RED)
        + line(disc(152, 162, 12), DARK_STEEL)
        + jewel(152, 162, 6, RED)
        + braid("M132,120C138,131 154,132 160,121", 5, RED)
    )


def shawl(cloth: str, flowers: str) -> str:
    """Over one shoulder of a bare chest, with a broad gold collar."""
    drape = (
        "M168,125C180,127 188,129 193,135C200,146 202,170 202,194L174,194L146,188"
        "C162,170 170,146 168,125Z"
    )
    return (
        line("M108,146L108,162M118,160C126,166 138,166 146,161", LINE, 0.9)
        + braid("M94,146L106,149", 5, RED)
        + shape(drape, cloth)
        + sprigs(drape, flowers)
        + braid("M170,127C171,146 164,170 149,187", 5, RED)
        + pearls("M121,127C122,172 162,174 166,140")
        + braid("M129,125C131,148 161,148 163,125", 8, GREEN)
        + braid("M134,120C139,131 154,131 158,121", 3.6, RED)
        + jewel(145, 149, 6, RED)
    )


def sari(blouse: str, cloth: str, flowers: str, stone: str) -> str:
    """A blouse with the sari drawn up over one shoulder."""
    drape = (
        "M174,126C184,128 190,131 194,137C194,160 184,180 172,194L145,188L124,174"
        "C148,166 168,150 174,126Z"
    )
    return (
        shape(_BLOUSE, blouse)
        + spots(_BLOUSE, GOLD, 9)
        + cord("M126,124C128,152 166,154 166,125", GOLD, 2.4)
        + shape(drape, cloth)
        + sprigs(drape, flowers, step=11)
        + braid("M174,128C168,150 148,166 126,173", 5, stone)
        + cord("M194,138C194,160 184,180 173,192", GOLD, 2.4)
        + braid("M136,116C141,121 150,122 156,117", 4, stone)
        + pearls("M132,122C134,140 158,141 160,122", 2.8)
        + jewel(146, 139, 4.4, stone)
    )


def waistcoat(cloth: str, sleeves: str, trim: str) -> str:
    body = (
        "M159,119C164,125 172,126 180,128C178,150 182,170 184,194L158,192L145,188"
        "L125,175L111,165C114,152 115,140 113,127C122,125 129,123 133,118C138,129 153,130 159,119Z"
    )
    return (
        shape(_COAT, sleeves)
        + shape(body, cloth)
        + sprigs(body, trim, WHITE)
        + cord("M180,129C178,150 182,170 184,192M113,128C115,140 114,152 111,163", GOLD, 2.6)
        + cord("M148,129L151,187", GOLD, 6)
        + dotted("M148,135L151,187", RED, 3.6, 8)
        + braid("M133,119C138,130 154,131 159,120", 4.4, RED)
    )


def raised_arm(skin: str, sleeve: str, bangles: bool = False) -> str:
    """A forearm and a hand closed round whatever passes through (215, 152)."""
    forearm = shape("M196,194C200,184 207,175 210,165L221,166C222,176 221,186 219,194Z", sleeve)
    cuff = braid("M210,168L221,170", 4, RED)
    if bangles:
        cuff += cord("M208,173L221,175", GREEN, 2) + cord("M206,177L221,179", GOLD, 2)
    hand = (
        shape("M-5,15C-7,10 -10,6 -9,-1C-8,-6 -4,-8 0,-8L7,-6C10,0 9,9 6,16Z", skin)
        + "".join(cord(f"M-1,{y}L8,{y + 1}", skin, 3.1) for y in (6, 2, -2, -6))
        + shape("M-8,4C-11,-3 -8,-11 -2,-13C2,-13 2,-10 -1,-8C-4,-6 -3,-2 -3,2", skin)
    )
    return forearm + place(hand, 215, 152) + cuff
