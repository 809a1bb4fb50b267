"""How a route has its work done: queued if it is heavy, and only once if the reply can be cached.

In each function here, `doing` is what a waiting page is told. It ends the sentence "The server
is …", as "drawing a map" does.
"""

from collections.abc import Callable, Hashable
from typing import TypeVar

from flask import Response, current_app, request

from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters, secret_seed_in
from webviz.web.context import library_for_saving, shared
from webviz.web.work_queues import Client

T = TypeVar("T")
# Under this key of the WSGI environment, `bridge.py` puts a test of whether the client has left.
HAS_LEFT = "webviz.has_left"
# Under this key, `batching.py` says that the request is one of a batch, all of which wait for it.
IN_BATCH = "webviz.in_batch"
# Each of these parameters may name a stored word list.
_LIST_PARAMETERS = ("list", "familiar", "practise", "against")


class TooSlowForBatch(BaseException):
    """It is not an Exception, so that Flask lets it through to `batching.py`."""


def run_or_queue(work: Callable[[], T], doing: str, key: Hashable = None) -> T:
    """Runs `work` at once, or in its turn if it is heavy. Requests with one `key` share a job.

    `work` may run on another thread, so it must not touch the request.
    """
    if request.environ.get(IN_BATCH):
        raise TooSlowForBatch
    if key is None:
        key = object()  # No other request has this key.
    client = Client(
        ticket=request.headers.get("X-Ticket", ""),
        has_left=request.environ.get(HAS_LEFT, lambda: False),
    )
    return shared().queues.run(key, work, doing, client)


def call(feature: Callable[[Library, Parameters], T], doing: str) -> T:
    """Runs a feature on the parameters in the request's address."""
    return _call_with(feature, request.args.to_dict(), doing)


def call_with_secret_seed(feature: Callable[[Library, Parameters], T], doing: str) -> T:
    """Runs a feature that makes an answer key, with a random seed if the request gives none.

    The seed is chosen first, or two such requests could share a job and get the same questions.
    """
    seed = secret_seed_in(request.args)
    return _call_with(feature, {**request.args.to_dict(), "seed": str(seed)}, doing)


def _call_with(feature: Callable[[Library, Parameters], T], given: Parameters, doing: str) -> T:
    library = shared().library
    return run_or_queue(lambda: feature(library, given), doing, _key_of(given))


def call_with_form(feature: Callable[[Library, Parameters], T], doing: str) -> T:
    """Runs a feature on a posted form, for parameters that are too long for an address."""
    library = library_for_saving()
    parameters = request.form.to_dict()
    return run_or_queue(lambda: feature(library, parameters), doing)


def cached_reply(feature: Callable[[Library, Parameters], Json], doing: str) -> Response:
    """Answers with a feature's result as JSON, and caches that.

    This is safe because the parameters alone decide the result: a list's id is a hash of its words.
    """
    library = shared().library
    parameters = request.args.to_dict()
    body = cached_json(_key_of(parameters), lambda: feature(library, parameters), doing, parameters)
    return Response(body, mimetype="application/json")


def cached_json(
    key: Hashable, work: Callable[[], object], doing: str, parameters: Parameters
) -> bytes:
    """The result of `work` as JSON. `key` must hold everything that decides that result."""
    replies = shared().replies
    cached: bytes | None = replies.find(key)
    if cached:
        _require_still_stored(parameters)
        return cached

    dumps = current_app.json.dumps

    def make_and_cache() -> bytes:
        return replies.get(key, lambda: dumps(work()).encode())

    return run_or_queue(make_and_cache, doing, key)


def _require_still_stored(parameters: Parameters) -> None:
    """Refuses parameters that name something which has since been removed from the store.

    A cached reply must not outlive the removal of its list, its graph or its lesson.
    """
    library = shared().library
    for name in _LIST_PARAMETERS:
        if "," not in parameters.get(name, ""):  # With a comma, it is the words themselves.
            library.require(parameters.get(name, ""))
    library.require_graph(parameters.get("graph", ""))
    if parameters.get("lesson"):
        from webviz.learn.plan.shelf import require_lesson  # It is slow to load.

        require_lesson(library, parameters["lesson"])


def _key_of(parameters: Parameters) -> Hashable:
    """The key under which equal requests share a job or a cached reply."""
    return request.path, *sorted(parameters.items())
