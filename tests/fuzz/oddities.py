"""Input that is odd, and good input with slips in it."""

ODD_TEXTS = [
    *("", " ", "\n", "\x00", "\x1b[2J", "\ufeff", "\u202e", "\ud800", "x" * 5000, "9" * 5000),
    *("0", "-0", "-1", "1", "0.5", "1,5", "1.000", "7.255", "1e3", "1e999", "1e-999", "9" * 19),
    *("999999999999999", "nan", "inf", "-inf", "٣", "²", "½", "1_0", "0x10", "5 €", "$", "100%"),
    *("none", "all", "true", "{0}", "{", "%s", "'", '"', "\\", "<b>", "[red]", "=1+1", "#1", "İß"),
    *("a.toml", "../nothing", "AS", "AS AS KD KD", "1:1", ":", "1-", "-", ",", "🂡"),
]
ODD_NUMBERS = [0, 1, 2, 3, 7, 8, 20, 21, 63, 64, 1000, 2**31, 2**53, -1, -1000, 2**63, 10**400]
ODD_VALUES = [None, True, 1.5, 1e308, [], [[]], [None], {}, {"": ""}, -1, 10**30, "", "x"]
_SIGNS = "0123456789 .,:;-+_eE%€kM\"'=[]{}#\\/\t\r\n\x00\u00a0−ÄAHST"


def with_slips(chance, text):
    """One to three times a piece is dropped, doubled, mistyped or replaced."""
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(text))
        end = start + chance.choice([0, 1, 1, 2, 5, 30])
        others = ["", text[start:end] * 2, chance.choice(_SIGNS), chance.choice(ODD_TEXTS)]
        text = text[:start] + chance.choice(others) + text[end:]
    return text


def odd_text(chance, good_texts):
    if good_texts and chance.random() < 0.5:
        return with_slips(chance, chance.choice(good_texts))
    return chance.choice(ODD_TEXTS)


def with_bad_bytes(chance, content):
    """Cut short, or with a few bytes overwritten."""
    if chance.random() < 0.2:
        return content[: chance.randint(0, len(content))]
    damaged = bytearray(content or b" ")
    for _ in range(chance.randint(1, 4)):
        damaged[chance.randrange(len(damaged))] = chance.randrange(256)
    return bytes(damaged)
