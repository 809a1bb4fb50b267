"""The server's side of the editor of lessons. A draft is the table of a lesson's file, as JSON."""

from webviz.errors import InputError
from webviz.learn.kinds import KINDS, kind_on
from webviz.learn.lesson import Lesson
from webviz.learn.plan.checking import settled_head, settled_part
from webviz.learn.plan.model import PARAMETERS, QUERY_KEYS, Plan, mistake
from webviz.learn.plan.reading import check_size, head_of, part_of, plan_of
from webviz.learn.plan.shelf import keep, plan_in
from webviz.learn.plan.writing import table_of
from webviz.learn.subject import described, query_in
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters, only, says_no_end, whole_number
from webviz.library.query import usual_track
from webviz.library.search import Search
from webviz.text.deep_json import read_json
from webviz.text.nouns import WORDS
from webviz.text.sentences import phrase, plain


def draft(library: Library, parameters: Parameters) -> Json:
    """The lesson as Learn shows it at this address: on that graph, with the parts that suit it."""
    plan = plan_in(library, parameters)
    on_page = only(plan.on_page(parameters), PARAMETERS)
    has_another_query = query_in(on_page) != query_in(plan.on_page({}))
    parts = []
    for number in Lesson(library, parameters, plan).kinds:
        part = plan.part(number)
        on_part = plan.on_part(part, parameters)
        # A part that did not follow the lesson to its new graph must now name the old one itself.
        if has_another_query and query_in(on_part) != query_in(on_page):
            track = usual_track(has_end=not says_no_end(on_part))
            part = part._replace(parameters={"track": track, **on_part})
        parts.append(part)
    head = settled_head(library.temporary_copy(), Plan(plan.title, on_page))
    return table_of(head._replace(parts=tuple(parts)))


def review(library: Library, parameters: Parameters) -> Json:
    """What the editor shows of a draft. `open` is the number of the part that is being edited."""
    table = _draft_in(parameters)
    library = library.temporary_copy()
    head = settled_head(library, head_of(table))
    open_number = whole_number(parameters, "open", 0)
    setting = Lesson(library, {}, head).setting
    return {
        "on": described(setting),
        "query": only(setting.parameters, (*QUERY_KEYS, "name")),
        "parts": [
            _review_of_part(library, head, each, is_open=number == open_number)
            for number, each in enumerate(table["part"], 1)
        ],
        "kinds": [_kind_to_offer(name, setting.search) for name in KINDS],
    }


def _review_of_part(library: Library, head: Plan, table: object, *, is_open: bool) -> Json:
    """What is wrong with a part, or else what it runs on and what its kind gives it by default."""
    try:
        part = settled_part(library, head, part_of(table))
    except InputError as error:
        return {"error": str(error)}
    with_defaults = part._replace(title="", text="", minutes=None)
    alone = Lesson(library, {}, head._replace(parts=(with_defaults,)))
    text = ""
    # Making a part's beats takes time, so it is done only for the part whose text is in view.
    if is_open and not part.is_teachers_own():
        text = plain(alone.stops_in(1)[0].beat.teach)
    return {
        "title": alone.kinds[1].title,
        "minutes": alone.kinds[1].minutes,
        "on": described(alone.setting_of(1)),
        "text": text,
    }


def _kind_to_offer(name: str, search: Search) -> Json:
    """One kind of part, as the editor's menu lists it.

    A kind that does not suit the lesson's graph is offered too: its part may get another.
    """
    kind = kind_on(search.graph.source, search.query.track, name) or KINDS[name]
    return {"use": name, "title": phrase(kind.title, WORDS), "minutes": kind.minutes}


def tried(library: Library, parameters: Parameters) -> Json:
    """A screen of a draft's first part, for the button "Try". Nothing is stored."""
    table = _draft_in(parameters)
    library = library.temporary_copy()
    head = settled_head(library, head_of(table))
    parts = tuple(settled_part(library, head, part_of(each)) for each in table["part"][:1])
    return Lesson(library, only(parameters, ("at", "view")), head._replace(parts=parts)).screen()


def saved(library: Library, parameters: Parameters) -> Json:
    """Checks the draft, stores it as a lesson, and gives its id."""
    return {"id": keep(library, plan_of(_draft_in(parameters)))}


def _draft_in(parameters: Parameters) -> Json:
    text = parameters.get("draft", "")
    check_size(text)
    try:
        table = read_json(text)
    except (ValueError, RecursionError):
        table = None
    if not (isinstance(table, dict) and isinstance(table.get("part"), list)):
        raise mistake("This is not the draft of a lesson.")
    return table
