"""The HTML pages. Those for paper come whole; in the others a script fetches the rest.

A route imports its own work only as it runs, for the reason that `features.py` gives.
"""

from flask import Blueprint, Response, make_response, render_template, request

from webviz import limits
from webviz.frontend import runtime
from webviz.library.parameters import one_of
from webviz.solve.examples import KINDS
from webviz.web.context import shared
from webviz.web.downloads import attachment
from webviz.web.guards import allow_framing, allow_own_frames
from webviz.web.running import call, call_with_secret_seed
from webviz.words.bundled import BUNDLED

blueprint = Blueprint("pages", __name__)

# The parameters that go with a chosen list from one page to the next.
_CARRIED = (
    "start",
    "end",
    "list",
    "words",
    "graph",
    "endpoints",
    "moves",
    "ban",
    "add",
    "original",
    "track",
    "order",
    "drawing",
    "name",
)


@blueprint.app_context_processor
def values_for_every_template() -> dict[str, object]:
    """The values that any template may use. `carried` are the parameters for its links."""
    # Links between pages keep a chosen list even before the page's script has loaded.
    carried = {}
    if any(key in request.args for key in ("list", "words", "graph")):
        carried = {key: request.args[key] for key in _CARRIED if key in request.args}
    return {"bundled": BUNDLED, "limits": limits, "carried": carried}


@blueprint.get("/")
def solve() -> str:
    return render_template("solve.html", kinds=KINDS)


@blueprint.get("/embed")
def embed() -> Response:
    """Solve without its form. It can change nothing, so other sites may frame it."""
    return allow_framing(make_response(render_template("embed.html")))


@blueprint.get("/learn")
def learn() -> str:
    """The page opens on the lesson's own pair and list."""
    from webviz.learn.plan.shelf import plan_in

    plan = plan_in(shared().library, request.args)
    return render_template("learn.html", usual=plan.on_page({}))


@blueprint.get("/practise")
def practise() -> str:
    return render_template("practise.html")


@blueprint.get("/code")
def code() -> Response:
    page = render_template("code.html", runtime=runtime.described())
    return allow_own_frames(make_response(page))


@blueprint.get("/teach")
def teach() -> str:
    """Like Learn, it opens on the lesson's own pair and list."""
    from webviz.learn.plan.shelf import plan_in

    plan = plan_in(shared().library, request.args)
    return render_template("teach.html", usual=plan.on_page({}), lesson_title=plan.title)


@blueprint.get("/edit")
def edit() -> str:
    return render_template("edit.html")


@blueprint.get("/plan")
def printable_plan() -> str:
    from webviz.handouts.teachers_plan import teachers_plan

    return render_template("plan.html", **call(teachers_plan, "writing a plan"))


@blueprint.get("/join")
def join() -> str:
    return render_template("join.html")


@blueprint.get("/explore")
def explore() -> str:
    return render_template("explore.html")


@blueprint.get("/worksheet")
def printable_worksheet() -> str:
    from webviz.handouts.worksheet import worksheet

    return render_template("worksheet.html", **call(worksheet, "making a worksheet"))


@blueprint.get("/puzzles")
def printable_puzzles() -> str:
    from webviz.handouts.puzzle_sheet import puzzle_sheet

    return render_template("puzzle-sheet.html", **call(puzzle_sheet, "making puzzles"))


@blueprint.get("/play")
def play() -> str:
    from webviz.handouts.pupils import pupils_page

    return render_template("play.html", **call(pupils_page, "making puzzles"))


@blueprint.get("/questions")
def question_bank() -> Response | str:
    from webviz.handouts.bank import LEVELS
    from webviz.handouts.questions import questions

    if request.args.get("format"):
        return question_bank_file()
    part = one_of(request.args, "part", ("sheets", "keys"), "sheets")
    bank = call_with_secret_seed(questions, "making questions")
    return render_template("questions.html", **bank, keys=part == "keys", levels=LEVELS)


@blueprint.get("/api/internal/questions")
def question_bank_file() -> Response:
    """The page's script asks for the file under `/api/`, where an error comes as JSON."""
    from webviz.handouts.questions import MEDIA_TYPES, question_file

    extension = one_of(request.args, "format", MEDIA_TYPES, "")
    name, text = call_with_secret_seed(question_file, "making questions")
    return attachment(text.encode(), name, f".{extension}", MEDIA_TYPES[extension])


@blueprint.get("/slides")
def printable_slides() -> str:
    from webviz.handouts.slides import slides

    return render_template("slides.html", **call(slides, "drawing slides"))
