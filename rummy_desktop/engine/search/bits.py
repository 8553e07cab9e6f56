"""Sets of cards as 64-bit masks. Compiled modules inline their own copies from bits.pxd."""


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    """The lowest card of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1
