"""Puzzles: a seeded set, or pairs that someone chose, each with its difficulty and solutions."""

from collections.abc import Callable
from functools import cache, partial
from itertools import islice, pairwise
from typing import NamedTuple

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.explore.difficulty import LEVELS, difficulty
from webviz.explore.hunt import SOLUTIONS, Puzzles, make_familiar_puzzles, make_puzzles
from webviz.explore.stats import chosen_words, stats_answer
from webviz.explore.vocabulary import Pair, Vocabulary
from webviz.library import Library
from webviz.numerals import counted, to_digits
from webviz.parameters import Json, Parameters, one_of, split_commas, whole_number
from webviz.picture.contents import contents_naming, is_large
from webviz.picture.scene import scene_of
from webviz.query import Lexicon, Query, Search, familiar_solution, fit_part
from webviz.words.bundled import is_blocked, picked
from webviz.words.letters import letters
from webviz.words.wordlist import WordList

_IN_A_SET, _MOST_TRIED = 8, 1_000
_STEPS_TO_PRACTISE = (3, 4, 2, 5)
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
    return (
        picked(sorted(lexicon.of_length(None))) if len(lexicon.words.words) <= _SHORT_LIST else []
    )


def puzzle_set(library: Library, parameters: Parameters) -> PuzzleSet:
    (lexicon, length), familiar = chosen_words(library, parameters), library.familiar(parameters)
    lexicon.word_list("Making puzzles")
    count = max(whole_number(parameters, "n", _IN_A_SET, limits.MAX_PUZZLES), 1)
    solutions, seed = (
        one_of(parameters, "solutions", SOLUTIONS, "any"),
        whole_number(parameters, "seed", 1),
    )
    level = one_of(parameters, "difficulty", ("any", *LEVELS), "any")
    practised = library.second_list(parameters, "practise", "Words to practise")
    known = WordList([*familiar.words, *practised.words]) if familiar and practised else familiar

    @cache
    def puzzle_of(pair: Pair) -> Puzzle:
        return _puzzle(library.answer(Query(*pair, lexicon, familiar=known)))

    def suits(pair: Pair) -> bool:
        made = puzzle_of(pair)
        is_fit = len(picked(made.ladders[0])) == len(made.ladders[0])
        return (
            is_fit
            and level in ("any", made.level)
            and solutions in ("any", "one" if made.solutions == "1" else "several")
        )

    if practised:
        steps = whole_number(parameters, "steps", 0, limits.MAX_WORDS)
        vocabulary = Vocabulary(library, lexicon, practised, familiar, suits)
        tried = [steps] if steps else _STEPS_TO_PRACTISE
        pairs = vocabulary.pairs(tried, length if parameters.get("length") else None, seed, count)
        cure = " For more, leave the steps open, take any difficulty, or allow more under Rules."
        return PuzzleSet(
            [*map(puzzle_of, pairs)], steps, vocabulary.account() + cure * (len(pairs) < count)
        )
    graph, stats = library.graph(lexicon, length), stats_answer(library, lexicon, length)
    steps = max(
        whole_number(
            parameters,
            "steps",
            min(7 if level == "hard" else 5, stats["diameter_bounds"][1]),
            limits.MAX_WORDS,
        ),
        1,
    )
    if steps > stats["diameter_bounds"][1]:
        return PuzzleSet(
            [], steps, _too_long(library, lexicon, length) + _if_sparse(library, lexicon)
        )
    if (steps, solutions) == (1, "several"):
        return PuzzleSet([], steps, "A puzzle of one step has only one solution. Try more steps.")
    hunt = (
        partial(make_familiar_puzzles, graph, fit_part(graph, familiar))
        if familiar
        else partial(make_puzzles, graph)
    )
    pairs, cut_short = _suitable(partial(hunt, steps, solutions, seed), suits, count)
    why = (
        _shortfall(len(pairs), cut_short, bool(familiar), level) + _if_sparse(library, lexicon)
        if len(pairs) < count
        else ""
    )
    return PuzzleSet([*map(puzzle_of, pairs)], steps, " ".join([*_raised(parameters), why]).strip())


def _suitable(hunt: Callable[[int], Puzzles], suits: Callable[[Pair], bool], count: int) -> Puzzles:
    """A later pair takes the place of one that will not do, so that the others keep their links."""
    for wanted in (count, 3 * count, 15 * count, max(30 * count, _MOST_TRIED)):
        pairs, cut_short = hunt(wanted)
        spare = filter(suits, pairs[count:])
        kept = [
            *filter(None, (pair if suits(pair) else next(spare, None) for pair in pairs[:count]))
        ]
        if len(kept) == count or len(pairs) < wanted:
            return Puzzles(kept, cut_short)
    return Puzzles(kept, cut_short=True)


def _too_long(library: Library, lexicon: Lexicon, length: int | None) -> str:
    own, whole = (stats_answer(library, lexicon, each) for each in (length, None))
    longest, most = own["diameter_bounds"][1], whole["diameter_bounds"][0]
    if most <= longest:
        return f"This list has no such puzzle. Its longest ladder has {counted(longest, 'step')}."
    return (
        f"Its words of {counted(length or 0, 'letter')} make no such puzzle: their longest ladder "
        f"has {counted(longest, 'step')}. Those of {len(letters(whole['farthest_pair'][0]))} "
        f"letters have one of {most}, so try that length, or fewer steps."
    )


def _if_sparse(library: Library, lexicon: Lexicon) -> str:
    if len(lexicon.words) > limits.MAX_VOCABULARY_WORDS:
        return ""
    stats = stats_answer(library, lexicon, None)
    return (
        f" {stats['isolated']:,} of its {counted(stats['words'], 'word')} have no word one step "
        "away. If it is a vocabulary, choose a large list of its language, and give this one as "
        "the words to practise."
    ) * bool(3 * stats["isolated"] > stats["words"])


def _raised(parameters: Parameters) -> list[str]:
    least = {"n": "The number of puzzles", "steps": "The number of steps"}
    asked = (what for name, what in least.items() if not whole_number(parameters, name, 1))
    return [f"{what} cannot be 0, so it was raised to 1." for what in asked]


def _shortfall(found: int, cut_short: bool, familiar: bool, level: str) -> str:
    kind = (
        f"such {level} puzzle".replace(" any", "")
        + "s" * (found > 1)
        + " of familiar words" * familiar
    )
    if cut_short:
        how_many = f"Only {found}" if found else "No"
        return (
            f"{how_many} {kind} turned up within the work limit. Try fewer steps or another seed."
        )
    cure = f" Try fewer steps, another length, or more {'familiar words' if familiar else 'moves'}."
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
    ladders = [ladder]
    for solution in (found,) if unfamiliar else (familiar_solution(search), found):
        others = (each for each in islice(solution.ladders(), 50) if each not in ladders)
        decent = (each for each in others if not any(map(is_blocked, each)))
        ladders += [*islice(decent, _SOLUTIONS_SHOWN - len(ladders))]
    hardness = difficulty(search, ladder)
    hardness = hardness._replace(traps=picked(hardness.traps))
    steps, count = len(ladder) - 1, to_digits(found.count)
    plain = "0" if unfamiliar else to_digits(familiar_solution(search).count)
    return Puzzle(query.start, query.end, steps, count, plain, ladders, unfamiliar, *hardness)
