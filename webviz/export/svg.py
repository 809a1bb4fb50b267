"""The picture at one step as SVG, from the page's own layout.

Weight, dashes and shape carry the meaning along with colour, so it prints in greyscale.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from webviz.numerals import counted, short
from webviz.picture.figure import Figure
from webviz.picture.ink import (
    BAND,
    CHOSEN,
    CHOSEN_SOFT,
    FAINT,
    GHOST,
    INK,
    LADDER,
    MONO,
    MUTED,
    QUEUED,
    QUEUED_SOFT,
    add,
    canvas,
)
from webviz.picture.layout import FONT_SIZE, PILL_HEIGHT, text_width
from webviz.search.replay import state_at
from webviz.words.letters import letters

_MARGIN, _TITLE, _BAND_NAME, _NOTE = 12, 44, 48, 20
_LEAST_WIDTH = 620


def figure_svg(figure: Figure, title: str, step: int | None, ladder: Sequence[str]) -> str:
    width, depth = figure.layouts["right"].size
    outer = max(width, _LEAST_WIDTH)
    notes = [line for note in figure.left_out for line in note.replace(". ", ".\n").splitlines()]
    top = _TITLE + _BAND_NAME
    root = canvas(outer + 2 * _MARGIN, top + depth + _MARGIN + _NOTE * len(notes), title)
    size = min(22.0, 1.7 * outer / len(title))
    add(
        root,
        "text",
        title,
        x=_MARGIN + 3,
        y=30,
        font_size=size,
        font_weight=700,
        fill=INK,
        text_anchor="start",
    )
    for line, note in enumerate(notes, 1):
        y = top + depth + line * _NOTE
        add(root, "text", note, x=_MARGIN, y=y, font_size=12, fill=MUTED, text_anchor="start")
    scene = add(root, "g", transform=f"translate({_MARGIN + (outer - width) / 2:.0f} {top})")
    painter = _Painter(scene, figure, _state(figure, step), ladder)
    painter.bands()
    painter.edges()
    for word in figure.pills:
        painter.pill(word)
    painter.flags()
    return tostring(root, encoding="unicode")


class State(NamedTuple):
    """What the figure shows of a step, by id. `ways` holds every discovered word."""

    ways: dict[int, int]
    done: set[int]
    looked_along: set[frozenset[int]]
    finished: bool = True
    current: int = -1
    looked: int = -1


def _state(figure: Figure, step: int | None) -> State:
    ids = figure.ids
    if not figure.trace:
        ways = figure.dag.ways if figure.dag else {}
        known = {word: ways[text] for text, word in ids.items() if text in ways}
        return State(known, set(known), set())
    now = state_at(figure.trace, step)
    current = "" if now.finished else now.current
    looked = now.last.word if current and now.last and now.last.word != current else ""
    return State(
        {ids[word]: ways for word, ways in now.ways.items()},
        {ids[word] for word in now.done},
        {frozenset((ids[a], ids[b])) for a, b in now.looked_along},
        now.finished,
        ids.get(current, -1),
        ids.get(looked, -1),
    )


def _is_evenly_spaced(word: str) -> bool:
    """Latin, Greek, Cyrillic and digits: scripts whose letters stand in a row, left to right."""
    return max(word) < "\u0530"


class _Painter:
    def __init__(self, scene: Element, figure: Figure, state: State, ladder: Sequence[str]) -> None:
        self.scene, self.figure, self.state = scene, figure, state
        self.layout = figure.layouts["right"]
        ids = [figure.ids.get(word, -1) for word in ladder]
        self.before = {word: earlier for earlier, word in pairwise(ids)}
        self.places = dict(self.layout.pills)
        for band, dots in zip(figure.bands, self.layout.fields, strict=False):
            self.places |= {word: dots.place(i) for i, word in enumerate(band.dots)}

    def is_secret(self, word: int) -> bool:
        """With the answer hidden, a word is not drawn until it is discovered."""
        return self.figure.concealed and word not in self.state.ways

    def on_ladder(self, word: int) -> bool:
        return self.figure.dag is not None and self.figure.words[word] in self.figure.dag

    def bands(self) -> None:
        state, depth = self.state, self.layout.size[1]
        for band, (left, right) in zip(
            self.figure.bands, pairwise(self.layout.borders), strict=True
        ):
            members = band.front + band.others + band.dots
            if members and all(map(self.is_secret, members)):
                continue
            height, middle = depth + _BAND_NAME, (left + right) / 2
            add(
                self.scene,
                "rect",
                x=left + 3,
                y=-_BAND_NAME,
                width=right - left - 6,
                height=height,
                rx=10,
                fill=BAND,
            )
            add(
                self.scene,
                "text",
                band.label,
                x=middle,
                y=-26,
                font_size=17,
                font_weight=700,
                fill=INK,
            )
            found = sum(word in state.ways for word in members)
            whole = state.finished or found == band.size or not band.searched
            size = counted(band.size, "word") if whole else f"{found:,} of {band.size:,}"
            size = counted(found, "word") if self.figure.concealed else size
            add(
                self.scene,
                "text",
                size if band.size else "",
                x=middle,
                y=-8,
                font_size=14,
                fill=MUTED,
            )
            self.dots([word for word in band.dots if not self.is_secret(word)])

    def dots(self, words: list[int]) -> None:
        squares: dict[str, list[str]] = {}
        for word in words:
            if word not in self.state.ways:
                colour, share = GHOST, 0.74
            elif word not in self.state.done:
                colour, share = QUEUED, 0.5
            else:
                colour, share = LADDER if self.on_ladder(word) else FAINT, 0.74
            (x, y), side = self.places[word], round(self.layout.dot_pitch * share, 1)
            squares.setdefault(colour, []).append(
                f"M{x - side / 2:.1f} {y - side / 2:.1f}h{side}v{side}h-{side}z"
            )
        for colour, paths in squares.items():
            add(self.scene, "path", d="".join(paths), fill=colour)

    def edges(self) -> None:
        figure, state = self.figure, self.state
        band_of = {
            word: i for i, band in enumerate(figure.bands) for word in band.front + band.others
        }
        for edges, colour, width in (
            (figure.side_edges, FAINT, 1.1),
            (figure.ladder_edges, LADDER, 2.6),
        ):
            for a, b in edges:
                known = state.finished or frozenset((a, b)) in state.looked_along
                if figure.concealed and not known:
                    continue
                dashes = "4 4" if band_of[a] == band_of[b] else "none"
                self.edge(
                    a,
                    b,
                    stroke=colour if known else GHOST,
                    stroke_width=width if known else 1.1,
                    stroke_dasharray=dashes,
                )
        for a, b in [*self.before.items(), (state.current, state.looked)]:
            if a in self.places and b in self.places:
                self.edge(a, b, stroke=CHOSEN, stroke_width=6 if {a, b} <= band_of.keys() else 2.5)

    def edge(self, a: int, b: int, **style: object) -> None:
        (x, y), (end_x, end_y) = sorted((self.places[a], self.places[b]))
        rim = self.layout.pill_width / 2 - 5
        if a not in self.layout.pills or b not in self.layout.pills:
            path = f"M{x:.0f} {y:.0f}L{end_x:.0f} {end_y:.0f}"
        else:
            # Within one column an edge bows out past the pills between.
            level = x == end_x
            x, end_x = x + rim, end_x + (rim if level else -rim)
            bow = x + min(18 + abs(end_y - y) / 9, 38) if level else (x + end_x) / 2
            path = (
                f"M{x:.0f} {y:.0f}C{bow:.0f} {y:.0f} {bow:.0f} {end_y:.0f} {end_x:.0f} {end_y:.0f}"
            )
        add(self.scene, "path", d=path, fill="none", **style)

    def flags(self) -> None:
        """Name the two words of this step, if they are dots."""
        for word, rise in ((self.state.current, 16), (self.state.looked, 42)):
            if word in self.places and word not in self.layout.pills:
                (x, y), text = self.places[word], self.figure.words[word]
                half = 0.4 * text_width(text) + 8
                add(
                    self.scene, "path", d=f"M{x:.0f} {y:.0f}v-{rise}", stroke=CHOSEN, stroke_width=2
                )
                add(
                    self.scene,
                    "rect",
                    x=x - half,
                    y=y - rise - 18,
                    width=2 * half,
                    height=22,
                    rx=11,
                    fill=CHOSEN,
                )
                add(
                    self.scene,
                    "text",
                    text,
                    x=x,
                    y=y - rise - 2,
                    font_family=MONO,
                    font_size=16,
                    fill="white",
                )

    def pill(self, word: int) -> None:
        if self.is_secret(word):
            return
        state, text, half = self.state, self.figure.words[word], self.layout.pill_width / 2
        strong = self.on_ladder(word)
        fill, border, ink, width = (
            "white",
            LADDER if strong else FAINT,
            INK if strong else MUTED,
            2.4 if strong else 1.2,
        )
        waiting = word in state.ways and word not in state.done and not state.finished
        if word not in state.ways:
            fill, border, ink, width = BAND, FAINT, MUTED, 1.2
        elif word == 0 or (self.figure.dag and text == self.figure.dag.end):
            fill, border, ink = INK, INK, "white"
        elif word == state.current or word in self.before:
            fill, border, ink, width = CHOSEN_SOFT, CHOSEN, INK, 3.5
        elif waiting:
            fill, border, ink = QUEUED_SOFT, QUEUED, INK

        pill = add(self.scene, "g", transform="translate({:.1f} {:.1f})".format(*self.places[word]))
        box = {"x": -half, "y": -PILL_HEIGHT // 2, "width": 2 * half, "height": PILL_HEIGHT}
        dashes = "none" if word in state.ways else "4 4"
        add(
            pill,
            "rect",
            "",
            **box,
            rx=5 if waiting else PILL_HEIGHT // 2,
            fill=fill,
            stroke=border,
            stroke_width=width,
            stroke_dasharray=dashes,
        )
        add(
            pill,
            "text",
            text,
            y=7,
            font_family=MONO,
            font_size=FONT_SIZE,
            font_weight=700 if strong else 400,
            fill=ink,
        )
        if word in state.ways:
            self.underline(pill, word, ink)
            value = short(state.ways[word])
            breadth = max(23.0, 9.5 * len(value) + 11)
            add(
                pill,
                "rect",
                x=half + 10 - breadth,
                y=-30.5,
                width=breadth,
                height=23,
                rx=11.5,
                fill=LADDER if strong else MUTED,
                stroke="white",
            )
            add(
                pill,
                "text",
                value,
                x=half + 10 - breadth / 2,
                y=-13.5,
                font_size=15,
                font_weight=700,
                fill="white",
            )

    def underline(self, pill: Element, word: int, colour: str) -> None:
        """The letter that the chosen ladder changes."""
        if self.before.get(word, -1) < 0 or not _is_evenly_spaced(self.figure.words[word]):
            return
        now, earlier = (
            letters(self.figure.words[word]),
            letters(self.figure.words[self.before[word]]),
        )
        changed = [
            place for place, letter in enumerate(now) if letter not in earlier[place : place + 1]
        ]
        for place in (
            changed if len(now) == len(earlier) else changed[: max(len(now) - len(earlier), 0)]
        ):
            left = text_width("".join(now[:place])) - text_width("".join(now)) / 2
            add(
                pill,
                "rect",
                x=left + 1,
                y=11,
                width=text_width(now[place]) - 2,
                height=2.4,
                fill=colour,
            )
