"""Build the bundled lists from Debian's `scowl` package (`apt-get install scowl`).

Links name these lists, so a list may lose offensive words but must not change otherwise.
"""

import fnmatch
import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICE = Path("/usr/share/doc/scowl/copyright")
SCRIPTS = Path(__file__).resolve().parent
OUTPUT = SCRIPTS.parent / "webviz" / "words" / "data"
LARGEST_SIZE = {"common": 35, "large": 70}


def blocked_pattern() -> re.Pattern[str]:
    lines = (SCRIPTS / "blocked-words.txt").read_text(encoding="utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    return re.compile("|".join(map(fnmatch.translate, entries)))


def scowl_words(largest_size: int) -> set[str]:
    words: set[str] = set()
    for spelling in ("english", "american"):
        for path in SCOWL.glob(f"{spelling}-words.*"):
            if int(path.suffix[1:]) <= largest_size:
                words.update(re.findall(r"(?m)^[a-z]+$", path.read_text(encoding="latin-1")))
    return words


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing. Install Debian's scowl package.")
    blocked = blocked_pattern()
    for name, largest_size in LARGEST_SIZE.items():
        words = scowl_words(largest_size)
        kept = sorted(word for word in words if not blocked.match(word))
        (OUTPUT / f"{name}.txt").write_text("\n".join(kept) + "\n", "ascii", newline="\n")
        print(f"{name}: {len(kept):,} words, {len(words) - len(kept):,} left out")
    shutil.copyfile(SCOWL_NOTICE, OUTPUT / "SCOWL-NOTICE.txt")


if __name__ == "__main__":
    main()
