"""Puzzles: a seeded set, or pairs that someone chose, each with its difficulty and solutions."""

from itertools import islice, pairwise
from typing import NamedTuple

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.explore.difficulty import difficulty
from webviz.explore.hunt import SOLUTIONS, make_familiar_puzzles, make_puzzles
from webviz.explore.stats import chosen_words, stats_answer
from webviz.graph.word_rules import word_graph
from webviz.library import Library
from webviz.numerals import counted, to_digits
from webviz.parameters import Json, Parameters, one_of, split_commas, whole_number
from webviz.picture.contents import contents_naming, is_large
from webviz.picture.scene import scene_of
from webviz.query import Query, Search, familiar_solution, known_words
from webviz.words.bundled import is_blocked

_IN_A_SET = 8
_SOLUTIONS_SHOWN = 5
_SHORT_LIST = 100


class Puzzle(NamedTuple):
    """`plain` counts the solutions in familiar words.

    The first of `ladders` has the fewest others, and those are `unfamiliar`.
    """

    start: str
    end: str
    steps: int
    solutions: str
    plain: str
    ladders: list[list[str]]
    unfamiliar: list[str]
    level: str
    detours: int
    traps: list[str]
    points: int
    scoring: str


class PuzzleSet(NamedTuple):
    """`shortfall` says how they differ from what was asked for, if they do."""

    puzzles: list[Puzzle]
    steps: int
    shortfall: str


def puzzles(library: Library, parameters: Parameters) -> Json:
    made = puzzle_set(library, parameters)
    stats = stats_answer(library, *chosen_words(library, parameters))
    listed, bank = [each._asdict() for each in made.puzzles], word_bank(library, parameters)
    return {**made._asdict(), "puzzles": listed, "stats": stats, "bank": bank}


def word_bank(library: Library, parameters: Parameters) -> list[str]:
    """A player cannot know which words a short list allows, so it is shown."""
    lexicon = library.lexicon(parameters)
    return sorted(lexicon.of_length(None)) if len(lexicon.words.words) <= _SHORT_LIST else []


def puzzle_set(library: Library, parameters: Parameters) -> PuzzleSet:
    (lexicon, length), familiar = chosen_words(library, parameters), library.familiar(parameters)
    lexicon.word_list("Making puzzles")
    graph = library.graph(lexicon, length)
    longest = stats_answer(library, lexicon, length)["diameter_bounds"][1]
    steps = max(whole_number(parameters, "steps", min(5, longest), limits.MAX_WORDS), 1)
    count = max(whole_number(parameters, "n", _IN_A_SET, limits.MAX_PUZZLES), 1)
    solutions = one_of(parameters, "solutions", SOLUTIONS, "any")
    wanted = steps, solutions, whole_number(parameters, "seed", 1), count
    if steps > longest:
        why = f"This list has no such puzzle. Its longest ladder has {counted(longest, 'step')}."
        return PuzzleSet([], steps, why)
    if (steps, solutions) == (1, "several"):
        return PuzzleSet([], steps, "A puzzle of one step has only one solution. Try more steps.")
    if familiar:
        words = [word for word in known_words(graph, familiar) if not is_blocked(word)]
        pairs, cut_short = make_familiar_puzzles(
            graph, word_graph(words, graph.source.moves), *wanted
        )
    else:
        pairs, cut_short = make_puzzles(graph, *wanted)
    queries = (Query(start, end, lexicon, familiar=familiar) for start, end in pairs)
    made = [_puzzle(Search(each, graph, graph.connect(each.start, each.end))) for each in queries]
    why = _shortfall(len(made), cut_short, bool(familiar)) if len(made) < count else ""
    return PuzzleSet(made, steps, " ".join([*_raised(parameters), why]).strip())


def _raised(parameters: Parameters) -> list[str]:
    least = {"n": "The number of puzzles", "steps": "The number of steps"}
    asked = (what for name, what in least.items() if not whole_number(parameters, name, 1))
    return [f"{what} cannot be 0, so it was raised to 1." for what in asked]


def _shortfall(found: int, cut_short: bool, familiar: bool) -> str:
    kind = "such puzzle" + "s" * (found > 1) + " of familiar words" * familiar
    if cut_short:
        how_many = f"Only {found}" if found else "No"
        return (
            f"{how_many} {kind} turned up within the work limit. Try fewer steps or another seed."
        )
    cure = " Try fewer steps, another length, or more familiar words." * familiar
    return (f"Only {found} {kind} turned up." if found else f"This list has no {kind}.") + cure


def chosen(library: Library, parameters: Parameters) -> Json:
    """The puzzles of `pairs`. For a pair that makes none, the reason."""
    found: list[Json] = []
    for start, end in pairs_in(parameters):
        try:
            found.append(own_puzzle(library, parameters, start, end)._asdict())
        except InputError as error:
            found.append({"start": start, "end": end, "problem": str(error)})
    return {"puzzles": found}


def pairs_in(parameters: Parameters) -> list[tuple[str, str]]:
    words = split_commas(parameters.get("pairs", ""))
    if len(words) % 2 or len(words) > 2 * limits.MAX_PUZZLES:
        message = f"pairs must be START and END, for each of up to {limits.MAX_PUZZLES} puzzles."
        raise InputError("bad-pairs", message, "pairs")
    return list(zip(words[::2], words[1::2], strict=True))


def own_puzzle(library: Library, parameters: Parameters, start: str, end: str) -> Puzzle:
    search = library.search(
        {**parameters, "start": start, "end": end, "endpoints": "", "track": ""}
    )
    search.query.lexicon.word_list("Making puzzles")
    if search.solution.reason:
        raise InputError("no-puzzle", search.solution.reason.message, "pairs")
    if not search.solution.distance:
        raise InputError("no-puzzle", f"{quoted(start)} is both START and END.", "pairs")
    return _puzzle(search)


def played(library: Library, parameters: Parameters) -> Json:
    """The picture at the end of a puzzle: the DAG and the player's `ladder`, and no dots."""
    search = library.search({**parameters, "track": ""})
    ladder = split_commas(parameters.get("ladder", ""))
    graph = search.graph
    if not all(a in graph and b in graph.neighbours(a) for a, b in pairwise(ladder)) or ladder[
        :1
    ] != [search.query.start]:
        raise InputError("bad-ladder", "That is not a ladder from START.", "ladder")
    contents = contents_naming(search, ladder)
    if is_large(contents) and not contents.summarised:
        contents.trace = None
        for band in contents.bands:
            band.front, band.others, band.dots = band.front + band.others, [], []
    return scene_of(search, contents)


def _puzzle(search: Search) -> Puzzle:
    query, found = search.query, search.solution
    ladder = search.plainest_from(query.start)
    unfamiliar = list(filter(query.is_unfamiliar, ladder))
    others = islice((found if unfamiliar else familiar_solution(search)).ladders(), 50)
    decent = (each for each in others if each != ladder and not any(map(is_blocked, each)))
    ladders = [ladder, *islice(decent, _SOLUTIONS_SHOWN - 1)]
    hardness = difficulty(search, ladder)
    steps, count = len(ladder) - 1, to_digits(found.count)
    plain = "0" if unfamiliar else to_digits(familiar_solution(search).count)
    return Puzzle(query.start, query.end, steps, count, plain, ladders, unfamiliar, *hardness)
