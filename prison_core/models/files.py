"""A model that is answered outside the program, through files in OpenAI's batch format."""

from typing import Any

from prison_core.method.calls import Reply
from prison_core.models.openai import OpenAIProvider, batch_result
from prison_core.models.spec import ModelSpec


class FilesModel(OpenAIProvider):
    """Writes requests and reads answers as any compatible service's are, with no client and no key."""

    def __init__(self, spec: ModelSpec) -> None:
        self.spec, self._key = spec, None

    def answer(self, line: dict[str, Any]) -> Reply:
        """The reply in one line of a batch's output. Raises ValueError if it holds neither a reply nor an error."""
        status, body = batch_result(line)
        if status == 200 and not _is_completion(body):
            raise ValueError(
                "has no chat completion in `response.body`: it needs `choices[0].message.content`"
            )
        return self.batch_reply(status, body)


def _is_completion(body: Any) -> bool:
    match body:
        case {"choices": [{"message": {"content": str() | list() | None}}, *_]}:
            return True
        case {"choices": [{"message": {"refusal": str()}}, *_]} | {"error": dict()}:
            return True
        case {"choices": [{"finish_reason": str(reason)}, *_]}:  # a filter may leave no message at all
            return reason != "stop"
    return False
