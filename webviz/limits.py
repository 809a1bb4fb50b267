"""Every limit on input and on work, with its reason. `docs/limits.md` lists them for users."""

import sys

MB = 1024 * 1024

# Lists. The largest spelling dictionaries hold about 10 MB and 700,000 words.
MAX_UPLOAD_BYTES = 32 * MB
MAX_WORDS = 1_000_000
MAX_WORD_LETTERS = 64
# Real lists nest three or four deep, and reading JSON is recursive.
MAX_JSON_DEPTH = 32
MAX_LIST_NAME_LETTERS = 200
# A full store refuses new lists, because evicting one would break its links.
MAX_STORE_BYTES = 1024 * MB
# Other computers may fill only this share, so that the server's own always has room.
MAX_STORE_PERCENT_FOR_OTHERS = 75
# A longer address makes a QR code too dense to scan from a projector.
MAX_INLINE_LIST_BYTES = 300
# Edits that are not saved yet are in the address too. Some servers refuse one of over 4,000 bytes,
# and a drawing may take half of that.
MAX_INLINE_EDIT_BYTES = 1_500
# Nobody reads through more than this in the editor's box, and each key sends the whole of it.
MAX_BOXED_WORDS = 500
MAX_BOXED_LINES = 3_000
MAX_BOXED_CELLS = 40_000

# Code is cut into tokens and parsed in Python, which is slow and takes much memory. JSON is not.
MAX_GRAPH_CODE_BYTES = 300_000

# Graphs. Building this many edges takes a few seconds and stays under 1 GB.
MAX_EDGES = 10_000_000
# Exact WAYS can be thousands of digits long at every node of a DAG.
MAX_WAYS_BYTES = 128 * MB
# Lists and graphs kept in memory, for each server process.
MAX_CACHE_BYTES = 256 * MB
# Replies kept so that a repeat costs nothing, and as much again for their compressed forms.
MAX_REPLY_CACHE_BYTES = 32 * MB

# Work within these limits is light, and the server runs it at once. It runs heavier work one job
# at a time, which bounds its memory too.
MAX_LIGHT_WORDS = 50_000
MAX_LIGHT_EDGES = 200_000
MAX_LIGHT_UPLOAD_BYTES = 256_000
MAX_LIGHT_MILLISECONDS = 300
# A waiting request holds one of the server's threads, so each queue takes only this many.
MAX_WAITING_REQUESTS = 64

# Live classes. Anyone may start one, so these bound the file that holds them.
MAX_IDLE_CLASS_HOURS = 24
MAX_RESULTS_DAYS = 365
MAX_CLASSES_OF_A_BROWSER = 500
MAX_CLASS_PHONES = 1_200
MAX_CLASS_QUESTIONS = 200
MAX_CLASS_SCREEN_BYTES = 16_000
# The next three apply only to other computers, so nobody can lock out the server's own.
MAX_RUNNING_CLASSES = 200
MAX_CLASSES_FILE_BYTES = 1024 * MB
# Five letters make about 540,000 codes, and a mistyped code should seldom be another class's.
MAX_KEPT_CLASSES = 50_000

# Searches that could run for hours stop after a few seconds, and say so. A look is the work of
# following one edge.
MAX_LONGER_LADDER_LOOKS = 2_000_000
MAX_SURVEY_LOOKS = 200_000_000
# Looking for words that join two islands builds several graphs of this size.
MAX_BRIDGE_WORDS = 200_000
MAX_MADE_UP_WORDS = 60_000
# Exact hubs need a search from every word.
MAX_EXACT_HUB_WORDS = 3_000

# Answers and handouts. These keep one reply or one file to a size that a browser can open.
MAX_PAGE_LADDERS = 10_000
MAX_PAGE_WORDS = 1_000_000
MAX_OFFLINE_LADDERS = 1_000
MAX_PUZZLES = 200
MAX_QUESTIONS = 500
MAX_SLIDES = 150
# A node counts once for each slide that shows it. So many take a few seconds, and up to 20 MB.
MAX_SLIDES_WORDS = 1_000_000
# A lesson's file holds its search many times over, once or more for each screen.
MAX_LESSON_FILE_EVENTS = 50_000
# A browser replays this many events in a few milliseconds.
MAX_TRACE_EVENTS = 300_000

# Checking a program. A right one prints a few kilobytes, and its trace a few megabytes.
MAX_PROGRAM_OUTPUT_BYTES = 32 * MB
MAX_PASTED_TRACE_LINES = 20_000
# These keep one student's program, or what was handed in, from filling the teacher's computer.
MAX_PROGRAM_MEMORY_BYTES = 2048 * MB
MAX_SUBMISSION_BYTES = 100 * MB
# On the page `/code`. Python's objects are about half as large in a browser, which has less room.
MAX_BROWSER_PROGRAM_MEMORY_BYTES = 1024 * MB
# A solution has a few thousand letters. A browser keeps only a few megabytes for all our pages.
MAX_PROGRAM_LETTERS = 50_000
# A program is played for at most this many steps. On a short list, a search has about a hundred.
MAX_PROGRAM_STEPS = 1_500

# A search by hand. Each node takes about five moves. This many are enough for the bundled mazes.
MAX_BY_HAND_NODES = 40
# The largest exercise, done rightly, takes about half as many moves as this.
MAX_BY_HAND_MOVES = 2_000

# Pictures. vis-network slows in line with its nodes and edges; dots are nearly free.
MAX_FULL_PICTURE_WORDS = 150
MAX_PILLS = 600
MAX_PILLS_PER_LAYER = 75
MAX_DRAWN_EDGES = 2_500
MAX_NAMED_LADDER_WORDS = 100
MAX_MAP_WORDS = 50_000
MAX_MAP_EDGES = 500_000
# Finding regions and seats keeps several arrays as long as the edges that it looks at.
MAX_PLACING_EDGES = 1_000_000
# More words than this could not be read on a poster, so they are drawn as dots.
MAX_POSTER_WORDS = 10_000

# A teacher's lesson. Anyone may send one, and every part of it is tried before it is stored.
MAX_LESSON_BYTES = 1_000_000
MAX_LESSON_PARTS = 60
MAX_LESSON_OPTIONS = 10
MAX_LESSON_TEXT_LETTERS = 2_000
MAX_LESSON_LINE_LETTERS = 200
# A lesson's file carries a list or a graph inside it only up to this size.
MAX_CARRIED_BYTES = 50_000

# The words that a class is to practise. Puzzles are looked for around each of them.
MAX_VOCABULARY_WORDS = 2_000

# A static site does its work in the visitor's browser. A phone may close a page that takes much
# more than 500 MB, so there these take the place of the limits of the same names above.
MAX_SITE_UPLOAD_BYTES = 8 * MB
MAX_SITE_WORDS = 250_000
MAX_SITE_EDGES = 2_000_000
MAX_SITE_WAYS_BYTES = 32 * MB
MAX_SITE_CACHE_BYTES = 64 * MB
MAX_SITE_STORE_BYTES = 32 * MB

if sys.platform == "emscripten":  # That is Python's name for a browser.
    MAX_UPLOAD_BYTES = MAX_SITE_UPLOAD_BYTES
    MAX_WORDS = MAX_SITE_WORDS
    MAX_EDGES = MAX_SITE_EDGES
    MAX_WAYS_BYTES = MAX_SITE_WAYS_BYTES
    MAX_CACHE_BYTES = MAX_SITE_CACHE_BYTES
    MAX_STORE_BYTES = MAX_SITE_STORE_BYTES
