"""JSON, JSON Lines and YAML: arrays of words, objects keyed by word, and records."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from webviz import limits
from webviz.errors import InputError
from webviz.reading.lists.collect import too_many_words
from webviz.reading.lists.shapes.fields import KEYS, MOST_FIELDS, Fields, read_fields
from webviz.reading.lists.shapes.headings import is_word_heading
from webviz.reading.lists.shapes.sample import HEAD_SIZE, lines_of
from webviz.reading.lists.shapes.table import read_table
from webviz.reading.report import Report
from webviz.text.deep_json import decoder_for
from webviz.words.letters import is_code

# PyYAML is slow to load, so the functions import it only once they have met YAML.
if TYPE_CHECKING:
    import yaml

# JSON with more arrays and objects than this for each allowed word would fill the memory.
_MOST_CONTAINERS_PER_WORD = 3
# About this many plain values take as much memory as one array or object.
_VALUES_PER_CONTAINER = 4
# Long keys inside one another would make huge paths, so only the end of a path is kept.
_LONGEST_PATH = 200

# An indented field, or the first of a record: `  hint: icy` or `- word: cold`.
_YAML_FIELD = re.compile(r"(?m)^(?:[ \t]*- +\{?|[ \t]+)(\w+):(?: |$)")
# A key such as `words:`, and then two lines like `- cold`, or eight words like `[cold, cord, …`.
_YAML_LIST = re.compile(
    r"(?m)^[ \t]*[a-z_]\w*:(?:(?: &\w+)?(?: *\n\s*- +\S*[^\s:]$){2}| \[(?:\S+, ?){8})"
)
# Such as `- cold - icy`, which shows that the list is someone's notes, and not YAML.
_BULLET_WITH_DEFINITION = re.compile(r"- \S+ [-=–] ")
# The title and tags between two lines of `---`, above a page of Markdown.
_FRONT_MATTER = re.compile(r"---\n(?:.+\n)*?(?:title|tags):.*\n(?:.+\n)*?---\n")
# Records use each name of a field more often than this. A glossary has each word once.
_MOST_USES_OF_A_GLOSSARY_WORD = 1.5


def _too_deep() -> InputError:
    message = f"This file is nested too deeply: the limit is {limits.MAX_JSON_DEPTH} levels."
    return InputError("too-deep", message, "list")


def parse_json(text: str) -> object | None:
    """None if the text is neither JSON nor JSON Lines."""
    if not re.match(r"\s*[\[{]", text):
        return None
    containers = text.count("[") + text.count("{") + text.count(",") // _VALUES_PER_CONTAINER
    if containers > _MOST_CONTAINERS_PER_WORD * limits.MAX_WORDS:
        raise too_many_words()
    try:
        return _decode_whole_or_by_line(text)
    except ValueError:
        return None
    except RecursionError:
        raise _too_deep() from None


def _decode_whole_or_by_line(text: str) -> object:
    # Numbers stay as text, since they may be codes.
    decoder = decoder_for(text, parse_int=str, parse_float=str, strict=False)
    try:
        return decoder.decode(text)
    except ValueError:
        return [decoder.decode(line) for line in lines_of(text)]


def parse_yaml(text: str) -> object | None:
    """The list of its documents, or None if the text is not YAML."""
    if not _is_meant_as_yaml(text[:HEAD_SIZE]):
        return None
    import yaml

    # The parser in C is much faster, but a static site has only the one in Python.
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    try:
        events = yaml.parse(text.expandtabs(2), loader)
        return list(_yaml_values(events, depth=0))
    except (yaml.YAMLError, UnicodeError):
        return None


def _is_meant_as_yaml(head: str) -> bool:
    """A glossary is valid YAML by accident. Real YAML has a key with a list, or repeats a field."""
    has_list = _YAML_LIST.search(head) and not _BULLET_WITH_DEFINITION.search(head)
    names = _YAML_FIELD.findall(head)
    has_records = len(names) > _MOST_USES_OF_A_GLOSSARY_WORD * len(set(names))
    return bool(has_list or has_records) and not _FRONT_MATTER.match(head)


def _yaml_values(events: Iterator["yaml.Event"], depth: int) -> Iterator[object]:
    """Builds values from the parser's events, until the present list or mapping ends.

    PyYAML's own loaders would read `no` as false, lose a repeated key, and let aliases multiply.
    """
    import yaml

    if depth > limits.MAX_JSON_DEPTH:
        raise _too_deep()
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            return
        if isinstance(event, yaml.MappingStartEvent):
            yield _yaml_mapping(_yaml_values(events, depth + 1))
        elif isinstance(event, yaml.SequenceStartEvent):
            yield list(_yaml_values(events, depth + 1))
        elif isinstance(event, yaml.ScalarEvent):
            yield event.value
        elif isinstance(event, yaml.AliasEvent):
            yield None


def _yaml_mapping(keys_and_values: Iterator[object]) -> object:
    """If a key is repeated, each key gets a dictionary of its own, so that no value is lost."""
    pairs = [(str(key), next(keys_and_values)) for key in keys_and_values]
    mapping = dict(pairs)
    if len(mapping) == len(pairs):
        return mapping
    return [{key: value} for key, value in pairs]


def read_document(document: object, shape: str, report: Report) -> Iterable[str]:
    """Reads what `parse_json` or `parse_yaml` gave. `shape` names the language, for the report."""
    fields: Fields = defaultdict(list)
    _gather(document, fields, path="", depth=1)
    report.shape = shape
    has_no_objects = list(fields) == [""]
    if has_no_objects and isinstance(document, list) and _are_rows(document):
        rows = ([str(cell or "") for cell in row] for row in document)
        return read_table(rows, report)
    return read_fields(fields, report)


def _are_rows(items: list[Any]) -> bool:
    """Whether they are short lists of one length, such as pairs of a word and its meaning."""
    if len(items) < 2 or not all(isinstance(item, list) for item in items):
        return False
    width = len(items[0])
    return 1 < width <= MOST_FIELDS and all(len(item) == width for item in items)


def _gather(value: object, fields: Fields, path: str, depth: int) -> None:
    """Files every string under its path, such as `words`, `entries.term` or `(keys)`."""
    if isinstance(value, str):
        fields[path].append(value)
    elif isinstance(value, list | dict) and depth > limits.MAX_JSON_DEPTH:
        raise _too_deep()
    elif isinstance(value, list):
        for item in value:
            _gather(item, fields, path, depth + 1)
    elif isinstance(value, dict):
        prefix = f"{path[-_LONGEST_PATH:]}." if path else ""
        fields[prefix + KEYS].extend(value.keys())
        is_record = _is_record(value)
        for key, item in value.items():
            # The values of any other object belong together, so they share the path `*`.
            _gather(item, fields, prefix + (key if is_record else "*"), depth + 1)


def _is_record(mapping: dict[str, object]) -> bool:
    """Whether its keys are the names of fields, rather than words or the names of groups."""
    if len(mapping) > MOST_FIELDS or all(map(is_code, mapping)):
        return False
    # Such as {"easy": […], "hard": […]}, but not {"words": […], "hints": […]}.
    value_types = {type(value) for value in mapping.values()}
    has_groups = len(mapping) > 1 and value_types in ({list}, {dict})
    return not has_groups or any(map(is_word_heading, mapping))
