"""What the page is sent for each screen of the guided lesson."""

from webviz.learn.screens import SCREENS
from webviz.learn.teachable import REAL_DICTIONARY, teachable_search
from webviz.library import Library
from webviz.parameters import Json, Parameters, one_of
from webviz.picture.scene import scene_of, solve_scene
from webviz.picture.teaching import concealed_figure, unmarked_figure
from webviz.query import Search

_SHORT_LIST = 40


def words(library: Library, parameters: Parameters) -> Json:
    """For the screens on which students work with the list itself, if it is short."""
    search = teachable_search(library, parameters)
    listed = search.graph.words
    return {
        "words": listed if len(listed) <= _SHORT_LIST else [],
        "ladder": next(search.solution.ladders(), [search.query.start, search.query.end]),
    }


def screen(library: Library, parameters: Parameters) -> Json:
    name, search = (
        one_of(parameters, "screen", SCREENS, "graph"),
        teachable_search(library, parameters),
    )
    borrowed = name == "cost" and len(search.graph) < REAL_DICTIONARY
    search = _on_a_real_dictionary(library, search) if borrowed else search
    shown = SCREENS[name](search)
    if borrowed:
        shown = shown._replace(text=f"Your list is small, so this is Common English. {shown.text}")
    figure = (
        concealed_figure(search) if name == "cost" else unmarked_figure(search, shown.featured())
    )
    return {
        **shown._asdict(),
        "question": shown.question.as_json(),
        "borrowed": {"start": search.query.start, "end": search.query.end} if borrowed else None,
        "ladder": next(search.solution.ladders(), []),
        "scene": scene_of(search, figure),
        "solved": solve_scene(search) if name in ("walk-back", "cost") else None,
    }


def _on_a_real_dictionary(library: Library, search: Search) -> Search:
    same = library.search({"start": search.query.start, "end": search.query.end})
    if (same.solution.distance or 0) > 2:
        return same
    return library.search({"start": "fool", "end": "sage"})
