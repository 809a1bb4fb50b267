"""Answers as plain data, shared by the API and the command line."""

from collections.abc import Iterable
from typing import Any

from webviz import limits
from webviz.graph.solution import dag_of
from webviz.numerals import to_digits
from webviz.query import Parameters, Search, whole_number

Json = dict[str, Any]
DEFAULT_PAGE_LADDERS = 100


def page_bounds(parameters: Parameters) -> tuple[int, int]:
    """The offset and the limit of a page of ladders."""
    limit = whole_number(parameters, "limit", DEFAULT_PAGE_LADDERS, limits.MAX_PAGE_LADDERS)
    return whole_number(parameters, "offset", 0), limit


def take_page(ladders: Iterable[list[str]], limit: int) -> tuple[list[list[str]], bool]:
    """Up to `limit` ladders, and whether more follow."""
    page: list[list[str]] = []
    words = 0
    for ladder in ladders:
        words += len(ladder)
        if len(page) == limit or (page and words > limits.MAX_PAGE_WORDS):
            return page, True
        page.append(ladder)
    return page, False


def solve_answer(search: Search, offset: int, limit: int) -> Json:
    solution = search.solution
    ladders, truncated = take_page(solution.ladders(offset), limit)
    return {
        "distance": solution.distance,
        "count": to_digits(solution.count),
        "ladders": ladders,
        "truncated": truncated,
        "reason": solution.reason and solution.reason._asdict(),
    }


def ladder_page(search: Search, offset: int, limit: int, via: str = "") -> Json:
    """A page of the ladders through `via`, or of all, each with its number among all."""
    dag = dag_of(search.solution)
    if not dag:
        return {"via": "", "offset": "0", "total": "0", "ladders": []}
    via = via if via in dag else ""
    part = dag.via(via) if via else dag
    if offset >= part.count:
        offset = 0
    ladders, _ = take_page(part.ladders(offset), limit)
    return {
        "via": via,
        "offset": to_digits(offset),
        "total": to_digits(part.count),
        "ladders": [
            {"number": to_digits(dag.number_of(ladder) + 1), "words": ladder} for ladder in ladders
        ],
    }
