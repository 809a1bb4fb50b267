"""XML as a tree of elements that know their lines. Python's own trees do not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from webviz.reading.graphs.file import GraphFile
from webviz.reading.graphs.misfit import MisfitError

# The first tag, which may follow `<?xml …?>`, comments and a DOCTYPE.
_FIRST_TAG = re.compile(r"(?s)(?:\s|<!--.*?-->|<[?!][^<]*)*+<(?:\w+:)?(?P<name>\w+)")
# Real files nest about ten deep. In a browser, freeing thousands of levels crashes Python.
_DEEPEST = 200


@dataclass(slots=True)
class Element:
    # Without its prefix: `y:Arrows` is named Arrows.
    name: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    text: str = ""
    # The line on which `text` begins.
    text_line: int = 0

    def named(self, name: str) -> list["Element"]:
        return [child for child in self.children if child.name == name]

    def all_named(self, name: str) -> Iterator["Element"]:
        """Every element of this name that is inside this one, however deep, in the file's order."""
        waiting = self.children[::-1]
        while waiting:
            element = waiting.pop()
            if element.name == name:
                yield element
            waiting.extend(reversed(element.children))

    def check_holds_no_text(self) -> None:
        """A tag that has lost its < is only text to XML, and its edge would be lost in silence."""
        if self.text:
            raise MisfitError(self.text_line, "has text where a tag should be.")


def first_tag(file: GraphFile) -> str:
    tag = _FIRST_TAG.match(file.head)
    return tag["name"] if tag else ""


def root_of(file: GraphFile) -> Element:
    # It is loaded here, since few files are XML.
    from xml.parsers import expat

    text = file.text.lstrip()  # XML allows nothing before `<?xml`.
    lines_above = file.line_at(len(file.text) - len(text)) - 1
    parser = expat.ParserCreate()
    document = Element("", {}, line=0)
    open_elements = [document]

    def line() -> int:
        return lines_above + parser.CurrentLineNumber

    def begin(name: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > _DEEPEST:
            raise MisfitError(line(), "is nested too deeply to be a graph.")
        element = Element(name.rpartition(":")[2], attributes, line())
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def add_text(piece: str) -> None:
        element = open_elements[-1]
        if element.text or piece.strip():
            element.text_line = element.text_line or line()
            element.text += piece

    def refuse_entity(*_: object) -> None:
        # Entities can make a small file grow without limit.
        raise MisfitError(line(), "defines an entity, which is not read. Export the graph again.")

    parser.StartElementHandler = begin
    parser.EndElementHandler = lambda _name: open_elements.pop()
    parser.CharacterDataHandler = add_text
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(text.encode(errors="replace").decode(), True)
    except expat.ExpatError as error:
        cause = f"cannot be read as XML: {expat.ErrorString(error.code)}."
        raise MisfitError(lines_above + error.lineno, cause) from None
    return document.children[0]
