"""Plain text: words on lines, perhaps with a title, bullets, counts, definitions or comments."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from webviz.reading.lists.shapes import signs
from webviz.reading.lists.shapes.articles import (
    ARTICLE,
    ARTICLE_OR_PLURAL,
    ARTICLES_LEFT_OUT,
    have_articles,
)
from webviz.reading.lists.shapes.habits import Habits
from webviz.reading.lists.shapes.line import (
    LABEL,
    MARKER,
    RULE,
    LineForm,
    content_of,
    has_letter,
    items,
    parse_line,
    tokens,
    without_definition_marks,
    words_in,
)
from webviz.reading.lists.shapes.sample import HEAD_SIZE, sample_of, uncommented_lines
from webviz.reading.lists.shapes.titles import count_titles
from webviz.reading.report import TAKES, Report, Skip
from webviz.reading.shares import share
from webviz.words.characters import with_stand_ins, without_matches

# As in `-cold`, `1-cold`, `\item cold` or `o cold`, which is how Word pastes ◦. These are bullets
# only if it is the list's habit, since -ing and 3-D are entries.
_DOUBTFUL_BULLET = re.compile(r"^(?:(?:[-*+–]|\d{1,9}-)(?=\w)|(?:o|\\item)\s+)")
# A rule across the page, or the `## ` of a heading in Markdown.
_BLOCK_DIVIDER = re.compile(rf"(?m)^(?:[ \t]*+{RULE.pattern}[ \t]*+$|##+ )")

# Bullets, articles or headwords are a habit if more than this share of lines have them. The other
# lines may be titles. In a list without the habit, only a stray line has one.
_SHARE_FOR_A_HABIT = 0.6
# With fewer lines than this, `die dig dog` is three words, and not an article and a phrase.
_FEWEST_LINES_WITH_ARTICLES = 3
# With fewer blocks than this, the rules divide a list into sections, and not into entries.
_FEWEST_BLOCKS = 3
# In definitions, at least this share of the lines are phrases. In a section of a list, few are.
_SHARE_OF_PHRASES_IN_DEFINITIONS = 0.5


def read_lines(text: str, report: Report) -> Iterator[str]:
    told = report.overrides.take
    if not told:
        text = _without_definitions_below(text, report)
    sample = sample_of(text)
    have_markers = [MARKER.match(line.strip()) is not None for line in sample]
    is_marked_list = share(have_markers) > _SHARE_FOR_A_HABIT
    prefix = _habitual_prefix(sample, report)
    parsed = [parse_line(_bare(line, prefix)) for line in sample]
    first_marked = have_markers.index(True) if is_marked_list else 0
    title_count = count_titles(parsed, first_marked, text, report)
    habits = Habits(parsed[title_count:])
    _report_habits(habits, report)

    lines = uncommented_lines(text, report)
    for title in islice(lines, title_count):
        report.skip(Skip.TITLE, title)
    may_have_sections = is_marked_list and not told
    for line, following in pairwise(chain(lines, [""])):
        is_section = may_have_sections and report.entries > 0 and _opens_section(line, following)
        if line[0].isalpha() or has_letter(line):
            report.entries += 1
        if is_section:
            report.skip(Skip.LABEL, line)
        elif line.isalpha():  # Most lines are one bare word, and need no more work.
            yield line
        else:
            yield from _entries(_bare(line, prefix), habits, report)


def _habitual_prefix(sample: list[str], report: Report) -> re.Pattern[str] | None:
    """The pattern of a bullet or an article that begins most lines, if there is one."""
    contents = [content_of(line) for line in sample]
    stand_ins = [with_stand_ins(content) for content in contents]
    if share(map(_DOUBTFUL_BULLET.match, stand_ins)) > _SHARE_FOR_A_HABIT:
        return _DOUBTFUL_BULLET
    if report.overrides.take in ("all", "single"):
        return None
    most_have_one = (
        len(contents) >= _FEWEST_LINES_WITH_ARTICLES
        and share(map(ARTICLE.match, stand_ins)) > _SHARE_FOR_A_HABIT
    )
    if most_have_one or have_articles(contents):
        report.warnings.append(ARTICLES_LEFT_OUT)
        return ARTICLE_OR_PLURAL
    return None


def _bare(line: str, prefix: re.Pattern[str] | None) -> str:
    content = content_of(line)
    return without_matches(prefix, content) if prefix else content


def _report_habits(habits: Habits, report: Report) -> None:
    told = report.overrides.take
    report.take = told or habits.take()
    report.shape = TAKES[report.take]
    report.is_one_list = (
        habits.has_one_length or habits.uses_commas or signs.is_wrapped(habits.rows)
    )
    if not told and habits.is_ambiguous():
        report.doubt = "A line may be a word with its meanings, or a label with its words."


def _opens_section(line: str, following: str) -> bool:
    """In a numbered list, a capitalised line with no number is the heading of those below it."""
    return line[0].isupper() and not MARKER.match(line) and MARKER.match(following) is not None


def _without_definitions_below(text: str, report: Report) -> str:
    """Where rules or headings divide the entries, keeps only the first line of each block."""
    blocks = [sample_of(block) for block in _BLOCK_DIVIDER.split(text[:HEAD_SIZE])]
    long_blocks = [block for block in blocks if len(block) > 1]
    if not _are_words_above_definitions(long_blocks):
        return text
    report.warnings.append("The lines below each word were left out, as its definition.")
    # If the first block is longer than the next, its extra lines are titles, to be found later.
    title_count = max(len(blocks[0]) - len(long_blocks[1]), 0)
    kept = blocks[0][: title_count + 1]
    for block in _BLOCK_DIVIDER.split(text)[1:]:
        kept.extend(sample_of(block)[:1])
    return "\n".join(kept)


def _are_words_above_definitions(blocks: list[list[str]]) -> bool:
    if len(blocks) < _FEWEST_BLOCKS:
        return False
    tops = [parse_line(content_of(block[0])) for block in blocks]
    with_headword = share(top.form in (LineForm.WORD, LineForm.DEFINITION) for top in tops)
    if with_headword <= _SHARE_FOR_A_HABIT:
        return False
    below = [parse_line(content_of(line)) for block in blocks for line in block[1:]]
    words_below = [word for line in below for word in line.words]
    phrases = share(line.form is LineForm.SPACES for line in below)
    if phrases >= _SHARE_OF_PHRASES_IN_DEFINITIONS and signs.is_prose(words_below):
        return True
    headwords = [top.words[0] for top in tops if top.words]
    return signs.are_in_another_script(words_below, headwords)


def _entries(text: str, habits: Habits, report: Report) -> Iterator[str]:
    """The entries of one line, which has lost its marker."""
    told = report.overrides.take
    if not habits.lines or told == "all":
        yield from tokens(text)
    elif not told and habits.is_label(text):
        report.skip(Skip.LABEL, text)
    elif report.take == "all":
        yield from _every_entry(text, habits, report)
    else:
        yield from _first_entry(text, habits, report)


def _every_entry(text: str, habits: Habits, report: Report) -> Iterator[str]:
    label = LABEL.match(text)
    if label:
        report.skip(Skip.LABEL, label[0])
        text = text[label.end() :]
    for item in items(text):
        if habits.uses_commas and _is_phrase(item, habits):
            yield item  # It is kept whole, so that it is skipped and reported as a phrase.
        else:
            yield from tokens(item)


def _is_phrase(item: str, habits: Habits) -> bool:
    """Tells "ice cream" from two words of the list that lack a comma, such as "bold gold"."""
    if " " not in item.strip():
        return False
    words = words_in(item)
    return len(words) > 1 and not habits.have_the_usual_length(words)


def _first_entry(text: str, habits: Habits, report: Report) -> Iterator[str]:
    strip_stops = report.take == "first" or habits.ends_in_stops
    pieces = tokens(without_definition_marks(text), strip_stops=strip_stops)
    first_two = list(islice(filter(has_letter, pieces), 2))
    # In these two kinds of list, a line such as "ice cream" is a phrase, and not the word "ice".
    is_glossary = habits.usual_form is LineForm.DEFINITION and not report.overrides.take
    may_be_phrase = len(first_two) == 2 and (report.take == "single" or is_glossary)
    if may_be_phrase and parse_line(text).form in (LineForm.SPACES, LineForm.COMMAS):
        report.skip(Skip.PHRASE, text)
    elif first_two:
        yield first_two[0]
    else:
        yield from tokens(text)  # They have no letters, but they may be codes.
