"""Facts about characters that Python's `unicodedata` does not have.

They are from the Unicode Character Database, version 18.0. `tests/words/test_letters.py` checks
what is built on them. To keep a table short, a range may run over characters that it is never asked
about.
"""

from bisect import bisect_right
from functools import cached_property


class CodePoints:
    """A set of characters, written as hexadecimal numbers and ranges of them, in order.

    >>> "b" in CodePoints("0041 0061-007A"), "B" in CodePoints("0041 0061-007A")
    (True, False)
    """

    def __init__(self, table: str) -> None:
        self._table = table

    @cached_property
    def _ranges(self) -> list[range]:
        ranges = []
        for item in self._table.split():
            first, _, last = item.partition("-")
            ranges.append(range(int(first, 16), int(last or first, 16) + 1))
        return ranges

    def __contains__(self, character: str) -> bool:
        code_point = ord(character)
        begun = bisect_right(self._ranges, code_point, key=lambda each: each.start)
        return begun > 0 and code_point in self._ranges[begun - 1]


# Python 3.11 knows Unicode 14. Of the characters that it does not know, these are letters, marks,
# and symbols that belong to no one script.
NEWER_LETTERS = CodePoints("""
    0558-058C 088F 0C5C 0CDC 1C89-1C8A 208F-209F A7CB-A7DD A7E2 A7F1 AB6C-AB6D 105C0-105F3
    107BB-107BF 10940-10959 10D4A-10D65 10D6F-10D85 10EC2-10EC7 10ED9-10EEE 1123F-11240 11380-11389
    1138B 1138E 11390-113B5 113B7 113D1 113D3 11B0A 11BC0-11BE0 11DB0-11DDB 11DF1 11F02 11F04-11F10
    11F12-11F33 1342F 13441-13446 13460-143FA 16100-1611D 16D40-16D6C 16EA0-16EB8 16EBB-16ED3
    16FF2-16FF3 187F8-18CDA 18CFF-18D20 18D80-18DF2 18E00-19191 191A0-191D2 1B123-1B128 1B132 1B155
    1B168 1D6A6 1DF1F-1DF81 1DF90-1DF96 1DFCD-1DFFF 1E030-1E06D 1E4D0-1E4EB 1E5D0-1E5ED 1E5F0
    1E6C0-1E6DE 1E6E0-1E6E2 1E6E4-1E6E5 1E6E7-1E6ED 1E6F0-1E6F4 1E6FE-1E6FF 2B739-2B81E 2CEA2-2CEAD
    2EBF0-2EE5D 31350-33479 3D000-3FC3F
""")
NEWER_MARKS = CodePoints("""
    05C8-05C9 0897 0B53-0B54 0CF3 0ECE 1ACF-1AF0 10D69-10D6D 10ECB-10ECF 10EF0-10EFF 11241
    113B8-113C0 113C2 113C5 113C7-113CA 113CC-113D0 113D2 113E1-113E2 11B60-11B67 11DF0 11F00-11F01
    11F03 11F34-11F3A 11F3E-11F42 11F5A 13440 13447-13455 1611E-1612F 1D127-1D128 1D250-1D252
    1D25B-1D25C 1D25F 1D280-1D281 1E08F 1E4EC-1E4EF 1E5EE-1E5EF 1E6E3 1E6E6 1E6EE-1E6EF 1E6F5
""")
NEWER_SYMBOLS = CodePoints("""
    20C1-20C4 2427-2429 2B96 2E60-2E63 2FFC-2FFF 31E4-31E5 31EF 1CC00-1CCEF 1CCFA-1CCFC 1CD00-1CEB3
    1CEBA-1CED0 1CED2-1CED4 1CEDD-1CEFD 1D1EB-1D1FF 1D253-1D25A 1D25D-1D25E 1D260-1D27F 1D2C0-1D2D3
    1DB00-1DB1C 1F1AE 1F6D8-1F6D9 1F6DC 1F774-1F7DB 1F7F1-1F7FF 1F8B2-1F8BB 1F8C0-1F8C1 1F8D0-1F8D8
    1FA54-1FA57 1FA75-1FA77 1FA87-1FAC6 1FAC8 1FACC-1FADD 1FADF-1FAEB 1FAEF-1FAFA 1FBCB-1FBFA
""")

# Of the letters and marks, those of these three scripts.
LATIN_GREEK_AND_CYRILLIC = CodePoints("""
    0041-00AA 00BA-02B8 02E0-02E4 0370-0373 0376-03E1 03F0-0484 0487-052F 1C80-1C8A 1D00-1DBF
    1E00-207F 2090-209F 2126 212A-212B 2132 214E-2184 2C60-2C7F 2DE0-2DFF A640-A69F A722-A787
    A78B-A7FF AB30-AB6D FB00-FB06 FE2E-FE2F FF21-FF5A 10780-107BF 1D242-1D244 1DF00-1DFFF
    1E030-1E08F
""")

# Of the punctuation and symbols, those that belong to no one script. Unicode calls them Common.
SHARED_BY_SCRIPTS = CodePoints("""
    0021-02E9 02ED-02FF 037E 0385-0387 060C 061B 061F 0964-0965 0E3F 0FD5-0FD8 10FB 16EB-1736
    1802-1803 1805 1CD3 2010-27FF 2900-2BFF 2E00-2E63 2FF0-31EF 3220-325F 327F-32CF 32FF 3358-4DFF
    A700-A78A A830-A839 A92E AB5B-AB6B FD3E-FD3F FE10-1013F 10190-1019C 101D0-102FB 1CC00-1D1FF
    1D253-1D7C3 1DB00-1DB1C 1EC71-1ED3D 1F000-1F1FF 1F201-1FBFA
""")
