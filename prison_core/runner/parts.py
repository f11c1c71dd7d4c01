"""Deal work into parts, so that no reader meets two episodes of one case: they give each other away."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T")


def deal(
    items: Iterable[T], case: Callable[[T], Hashable], episode: Callable[[T], Hashable]
) -> list[list[T]]:
    """The fewest parts in which an episode's items stay together and no case has two episodes.

    Each episode goes to the smallest part that lacks its case. Within a part, items keep their order.
    """
    listed = list(items)
    cases: defaultdict[Hashable, defaultdict[Hashable, list[int]]] = defaultdict(lambda: defaultdict(list))
    for position, item in enumerate(listed):
        cases[case(item)][episode(item)].append(position)
    parts: list[list[int]] = [[] for _ in range(max(map(len, cases.values()), default=0))]
    for episodes in cases.values():
        for part, positions in zip(sorted(parts, key=len), episodes.values(), strict=False):
            part += positions
    return [[listed[position] for position in sorted(part)] for part in parts]
