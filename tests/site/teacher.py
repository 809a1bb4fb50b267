"""A teacher's files, and ways to make a site of them."""

from itertools import product

from tests.support import run_webviz

# Each is too long to fit in a link, and so must be stored.
SYLLABLES = ["".join(each) for each in product("bdfgk", "aeiou", "lmnp")]
ROOMS = [f"room{number} room{number + step}" for number in range(1, 60) for step in (1, 3)]
LESSON_FILE = f'''
title = "Rooms & <b>doors</b>"
start = "room1"
end = "room9"
graph = """
{chr(10).join(ROOMS[:80])}
"""

[[part]]
use = "queue"

[[part]]
use = "question"
question = "Which comes first?"
options = ["room2", "room4"]
right = "room2"
'''


def flags_for_own_material(folder):
    """Writes a lesson, a list and a graph into the folder, and gives the flags that name them."""
    files = {
        "--lesson": ("lesson.toml", LESSON_FILE),
        "--words": ("Syllables <1>.txt", "\n".join(SYLLABLES)),
        "--graph": ("corridor.txt", "\n".join(ROOMS)),
    }
    flags = []
    for flag, (name, text) in files.items():
        (folder / name).write_text(text, "utf-8")
        flags += [flag, folder / name]
    return flags


def make_site(folder, *flags):
    status, _, errors = run_webviz("make", "site", *flags, "-o", folder)
    assert status == 0, errors
    return folder
