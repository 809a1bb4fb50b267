"""From a plan to its file."""

from collections.abc import Callable

from webviz.learn.plan.model import PARAMETERS, Part, Plan
from webviz.learn.plan.reading import FORMAT
from webviz.library.parameters import Json, Parameters, only

# Gives the keys and values that stand for some parameters in a table.
WriteParameters = Callable[[Parameters], Json]


def text_of(plan: Plan, write_parameters: WriteParameters = dict) -> str:
    """The plan as the text of a TOML file.

    Each part has lines of its own, however short it is, so that it is easy to add to.
    """
    # It is loaded here, since only saving a lesson needs it.
    import tomli_w

    head = table_of(plan, write_parameters)
    parts = head.pop("part")
    texts = [tomli_w.dumps(table, multiline_strings=True) for table in [head, *parts]]
    return "\n[[part]]\n".join(texts)


def table_of(plan: Plan, write_parameters: WriteParameters = dict) -> Json:
    """The plan as the table that its file holds, which is also the editor's draft."""
    return {
        "format": FORMAT,
        "title": plan.title,
        **write_parameters(only(plan.parameters, PARAMETERS)),
        "part": [_table_of_part(part, write_parameters) for part in plan.parts],
    }


def _table_of_part(part: Part, write_parameters: WriteParameters) -> Json:
    fields: Json = {
        "use": part.use,
        "title": part.title,
        "minutes": part.minutes,
        "text": part.text,
        "question": part.question,
        "options": list(part.options),
        "right": part.right[0] if len(part.right) == 1 else list(part.right),
        "why": part.why,
    }
    given = {key: value for key, value in fields.items() if value not in (None, "", [])}
    return given | write_parameters(only(part.parameters, PARAMETERS))
