"""The table of features: everything that a page's script can ask for, by its path.

The server makes a route of each entry, and a test fuzzes each. A feature is a function from a
`Library` and parameters to data, and knows no Flask.

The table names each function, and imports it only when it is first asked for. On a static site all
of this runs in a browser, where importing everything would hold the first search up for seconds.
"""

from pkgutil import resolve_name
from typing import NamedTuple

from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters


class Feature(NamedTuple):
    # The function that makes the reply's data, as "module:name".
    function: str
    # While a request waits, this ends the page's sentence "The server is …".
    doing: str = "searching"
    # Whether its parameters may be too long for an address, and so come as a form.
    posted: bool = False

    def reply(self, library: Library, parameters: Parameters) -> Json:
        data: Json = resolve_name(self.function)(library, parameters)
        return data


FEATURES = {
    "scene": Feature("webviz.solve.page:scene"),
    "ladders": Feature("webviz.solve.page:ladders"),
    "graph-layout": Feature("webviz.picture.graph_layout:graph_layout", "drawing a map"),
    "example": Feature("webviz.solve.page:example"),
    "familiar": Feature("webviz.solve.page:familiar_for"),
    "spelling": Feature("webviz.solve.page:spelling"),
    "bridges": Feature("webviz.solve.bridges:bridges", "looking for a word to add"),
    "mark": Feature("webviz.solve.marking:marked"),
    "editing/open": Feature("webviz.editing.feature:opened", "opening a list"),
    "editing/find": Feature("webviz.editing.feature:found"),
    "editing/change": Feature("webviz.editing.feature:changed", "reading an edit", posted=True),
    "editing/save": Feature("webviz.editing.feature:saved", "saving a list", posted=True),
    "learn/screen": Feature("webviz.learn.lesson:screen"),
    "learn/outline": Feature("webviz.learn.lesson:outline"),
    "learn/draft": Feature("webviz.learn.editor:draft"),
    "learn/review": Feature("webviz.learn.editor:review", "checking a lesson", posted=True),
    "learn/try": Feature("webviz.learn.editor:tried", posted=True),
    "learn/built": Feature("webviz.learn.build:built"),
    "learn/patterns": Feature("webviz.learn.patterns:patterns"),
    "learn/bugs": Feature("webviz.learn.buglab:bugs"),
    "learn/compare": Feature("webviz.learn.compare:compare"),
    "learn/output": Feature("webviz.learn.own_run:marked_output"),
    "learn/paste": Feature("webviz.learn.pasted:pasted", "reading a trace", posted=True),
    "learn/trace": Feature("webviz.learn.own_run:marked_trace", "reading a trace", posted=True),
    "practise/exercise": Feature("webviz.practise.by_hand.feature:exercise", "making an exercise"),
    "practise/mark": Feature(
        "webviz.practise.by_hand.feature:marked_work", "marking a move", posted=True
    ),
    "code/setup": Feature("webviz.practise.in_code.setting_up:setup"),
    "code/check": Feature(
        "webviz.practise.in_code.judging:check", "checking a program", posted=True
    ),
    "explore/map": Feature("webviz.explore.map:whole_map", "drawing a map"),
    "explore/locate": Feature("webviz.explore.rings:locate"),
    "explore/region": Feature("webviz.explore.map:region", "drawing a map"),
    "explore/folded": Feature("webviz.explore.map:folded"),
    "explore/rings": Feature("webviz.explore.rings:rings", "drawing a map"),
    "explore/within": Feature("webviz.explore.rings:within"),
    "explore/hubs": Feature("webviz.explore.map:hubs", "finding the hubs"),
    "explore/puzzles": Feature("webviz.explore.puzzles:puzzles", "making puzzles"),
    "explore/chosen": Feature("webviz.explore.one_puzzle:chosen"),
    "explore/played": Feature("webviz.explore.one_puzzle:played"),
    "teach/search": Feature("webviz.teach.page:open_search"),
}


def import_all() -> None:
    """A server calls this as it starts, so that no student's request waits for an import."""
    for feature in FEATURES.values():
        resolve_name(feature.function)
