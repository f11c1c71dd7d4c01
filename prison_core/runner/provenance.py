"""What a run's replies were made under: the checkpoint behind each model's name, and the caps on their length."""

from prison_core.common.text import digest
from prison_core.method.calls import Reply
from prison_core.method.records import Status
from prison_core.models.spec import ModelSpec
from prison_core.store import Store

#: The stored facts.
SERVED, CAPS = "served_as", "token_caps"
#: For each failed request of a `files` model, its tries left and its last error.
FAILED_REQUESTS = "failed_requests"


class CheckpointChanged(Exception):
    """A model answers under another name than before, so its replies would be pooled with another's."""


class Provenance:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._served: dict[str, str] = store.fact(SERVED) or {}
        self._caps: list[int | None] = store.fact(CAPS) or []

    def admit(self, spec: ModelSpec, reply: Reply) -> None:
        """Take note of a reply that is about to be used, or raise `CheckpointChanged`."""
        # A service's own cap is unknown, and counts as a lower one only once it has cut a reply short.
        if spec.max_tokens not in self._caps and (spec.cap or reply.status == Status.TRUNCATED):
            self._caps.append(spec.max_tokens)
        if not reply.served or spec.served_varies or spec.provider == "local":
            return
        model = digest(spec.model_copy(update={"max_tokens": None}).identity())
        if (before := self._served.setdefault(model, reply.served)) != reply.served:
            raise CheckpointChanged(
                f"{spec.model!r} has answered as {before!r} in this run, and now as {reply.served!r}. Go back to"
                " the first, or give its entry a new `revision` to have every call made afresh by the second."
                " For a router that varies on purpose, set `served_varies: true`."
            )

    def save(self) -> None:
        self._store.save_fact(SERVED, self._served)
        self._store.save_fact(CAPS, self._caps)
