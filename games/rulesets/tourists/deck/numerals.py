"""Roman numerals, drawn as paths so that a picture needs no font."""

VALUES = (("XC", 90), ("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))
GAP = 5

# Each letter's width, and its outline, 32 high.
LETTERS = {
    "I": (7, "M0 0h7v32H0z"),
    "V": (26, "M0 0h7.5L13 21 18.5 0H26l-9.5 32h-7z"),
    "X": (25, "M0 0h8l4.5 9.5L17 0h8l-8.5 16L25 32h-8l-4.5-9.5L8 32H0l8.5-16z"),
    "L": (18, "M0 0h7v25h11v7H0z"),
    "C": (22, "M22 0v7h-6a9 9 0 0 0 0 18h6v7h-6a16 16 0 0 1 0-32z"),
}


def roman(number: int) -> str:
    """A number from 1 to 99."""
    letters = ""
    for numeral, value in VALUES:
        times, number = divmod(number, value)
        letters += numeral * times
    return letters


def draw_numeral(number: int) -> tuple[int, str]:
    """The numeral's width, and its paths from the origin."""
    x, paths = 0, ""
    for letter in roman(number):
        width, outline = LETTERS[letter]
        paths += f'<path transform="translate({x})" d="{outline}"/>'
        x += width + GAP
    return x - GAP, paths
