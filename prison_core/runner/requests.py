"""Hand out the open requests of `files` models, whole or split into parts."""

import json
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from prison_core.common.errors import InputError, Waiting
from prison_core.common.files import read_json_lines, write_text
from prison_core.method.calls import Origin
from prison_core.store import Store, Unanswered, reading, refuse_if_older

T = TypeVar("T")
ROLES = ("suspect", "investigator", "partner", "god", "detective", "debrief", "tool")


def stop_if_waiting(store: Store, folder: Path) -> None:
    if count := store.count_open_requests():
        raise Waiting(
            f"Waiting for {count:,} answers. Write the requests with `prison requests {folder} --out FILE`,"
            f" bring the answers back with `prison answers {folder} FILE`, then run the same command again."
        )


def origin_of(asked: Unanswered) -> Origin:
    return asked.request.origin or Origin(asked.request.kind, "", asked.key, asked.key)


def open_requests(
    folder: Path, *, roles: Collection[str] = (), models: Collection[str] = ()
) -> list[Unanswered]:
    """Earlier rounds first. Within a round the order is that of the keys, which says nothing of the episodes."""
    if unknown := set(roles) - set(ROLES):
        raise InputError(f"{min(unknown)!r} is not a role; the roles are {', '.join(ROLES)}")
    refuse_if_older(folder)
    with reading(folder) as store:
        found = [asked for asked in store.unanswered() if asked.open]
    if roles:
        found = [asked for asked in found if origin_of(asked).role in roles]
    if models:
        found = [asked for asked in found if asked.model in models]
    return sorted(found, key=lambda asked: origin_of(asked).position)


def keep_cases_apart(
    items: Iterable[T], case: Callable[[T], Hashable], episode: Callable[[T], Hashable]
) -> list[list[T]]:
    """The fewest parts in which an episode's items stay together and no case has two episodes, which
    would give each other away to their reader.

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


def split_requests(
    requests: Sequence[Unanswered], *, mixed: Collection[str] = (), size: int | None = None
) -> dict[str, list[Unanswered]]:
    """Named parts, each of one model, role and arm, with no two episodes of a case unless its role is `mixed`."""
    if unknown := set(mixed) - set(ROLES):
        raise InputError(f"{min(unknown)!r} is not a role; the roles are {', '.join(ROLES)}")
    groups: dict[tuple[str, str, str], list[Unanswered]] = defaultdict(list)
    for asked in requests:
        groups[origin_of(asked).role, asked.model, origin_of(asked).arm].append(asked)
    parts: dict[str, list[Unanswered]] = {}
    for (role, _, _), group in sorted(groups.items()):
        case = _episode_of if role in mixed else _case_of
        for part in [
            piece for whole in keep_cases_apart(group, case, _episode_of) for piece in _pieces(whole, size)
        ]:
            # A name says nothing of the model or the arm, which its reader is not to know.
            parts[f"{len(parts) + 1:02}-{role}"] = sorted(part, key=lambda asked: origin_of(asked).position)
    return parts


def _pieces(part: list[Unanswered], size: int | None) -> list[list[Unanswered]]:
    """`part` in even pieces of about `size` or fewer. An episode stays whole."""
    episodes = list(dict.fromkeys(map(_episode_of, part)))
    count = min(math.ceil(len(part) / size), len(episodes)) if size else 1
    piece_of = {episode: number % count for number, episode in enumerate(episodes)}
    return [[asked for asked in part if piece_of[_episode_of(asked)] == piece] for piece in range(count)]


def _case_of(asked: Unanswered) -> str:
    return origin_of(asked).case


def _episode_of(asked: Unanswered) -> str:
    return origin_of(asked).episode


def _holds_other_than_requests(path: Path) -> bool:
    try:
        return path.is_file() and any("body" not in line for _, line in read_json_lines(path))
    except InputError:
        return True


def write_requests(requests: Sequence[Unanswered], path: Path) -> None:
    from prison_core.models.files import FilesModel

    if _holds_other_than_requests(path):  # such as answers, which were paid for
        raise InputError(f"{path}: holds something other than requests, so it is kept. Choose another --out.")
    lines = [FilesModel(asked.spec).line(asked.key, asked.request) for asked in requests]
    write_text(path, "".join(json.dumps(line) + "\n" for line in lines))
