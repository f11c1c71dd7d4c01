"""Answer a file of requests as plain text, a page at a time, for a model that has no API."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from prison_core.common.errors import InputError
from prison_core.common.files import read_json_lines, read_text, write_text

_HEADING = re.compile(r"^=== ANSWER (\d{1,9})[ =]*$", re.M)


@dataclass(frozen=True)
class _Asked:
    key: str
    model: str
    messages: list[dict[str, str]]

    @property
    def scene(self) -> tuple[str, str]:
        """Requests from one episode open alike: the same system message, and the same first paragraph."""
        return self.messages[0]["content"], self.messages[-1]["content"].partition("\n\n")[0]

    def follows(self, earlier: "_Asked") -> bool:
        """Whether this is a later round of the same episode: it opens alike, and repeats the earlier's last words."""
        last_words = earlier.messages[-1]["content"].rpartition("\n")[2].split("] ", 1)[-1]
        return self.scene == earlier.scene and any(last_words in sent["content"] for sent in self.messages)


def answers_path(requests: Path) -> Path:
    return requests.with_suffix(".answers.jsonl")


def _requests(path: Path) -> dict[int, _Asked]:
    found = {}
    for number, line in read_json_lines(path):
        match line:
            case {
                "custom_id": str(key),
                "body": {"model": str(model), "messages": [{"content": str()}, *_] as sent},
            }:
                found[number] = _Asked(key, model, sent)
            case _:
                raise InputError(f"{path}, line {number}: is not a request that `prison requests` wrote")
    return found


def _page(path: Path, characters: int) -> tuple[dict[int, str], int]:
    """The next requests as text, by their line, and how many are unanswered.

    A page never holds two requests of one episode, so a later round is read only once the earlier is answered.
    """
    answers = answers_path(path)
    answered = {line.get("custom_id") for _, line in read_json_lines(answers)} if answers.exists() else set()
    page: dict[int, str] = {}
    first_with: dict[str, int] = {}
    requests = _requests(path)
    for number, asked in requests.items():
        first = first_with.setdefault(asked.messages[0]["content"], number)
        if asked.key in answered:
            continue
        text = _as_text(number, asked, first)
        is_later = any(asked.follows(requests[shown]) for shown in page)
        if page and (is_later or sum(map(len, page.values())) + len(text) > characters):
            break
        page[number] = text
    return page, sum(asked.key not in answered for asked in requests.values())


def _as_text(number: int, asked: _Asked, first: int) -> str:
    contents = [message["content"] for message in asked.messages]
    if first != number and asked.messages[0]["role"] == "system":
        contents[0] = f"(word for word the system message of request {first})"
    parts = [
        f"--- {message['role']} ---\n{content}"
        for message, content in zip(asked.messages, contents, strict=True)
    ]
    return "\n".join([f"=== REQUEST {number} ===", *parts, ""])


def next_page(path: Path, characters: int) -> str:
    page, left = _page(path, characters)
    if not page:
        return f"Every request is answered, in {answers_path(path)}."
    return "\n".join(
        [*page.values(), f"=== END OF PAGE: requests {min(page)} to {max(page)}; {left} unanswered ==="]
    )


def take_answers(path: Path, text: str, characters: int) -> None:
    """Add answers, each under a line `=== ANSWER n ===`. An answer is never changed once it is given."""
    before, *parts = _HEADING.split(text)
    if before.strip() or not parts:
        raise InputError("each answer goes under a line such as `=== ANSWER 1 ===`; nothing was saved")
    requests, page = _requests(path), _page(path, characters)[0]
    lines = []
    for number, answer in zip(map(int, parts[::2]), parts[1::2], strict=True):
        if page.pop(number, None) is None:
            raise InputError(
                f"request {number} is answered already, or is not on this page; nothing was saved"
            )
        lines.append(json.dumps(_batch_line(requests[number], answer.strip())) + "\n")
    answers = answers_path(path)
    write_text(answers, (read_text(answers) if answers.exists() else "") + "".join(lines))


def _batch_line(asked: _Asked, answer: str) -> dict[str, Any]:
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": answer}}
    body = {"model": asked.model, "choices": [choice]}
    return {"custom_id": asked.key, "response": {"status_code": 200, "body": body}, "error": None}
