"""Read a researcher's own conversations, as JSON Lines of chat messages, into episodes."""

import json
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from prison_core.common.console import note
from prison_core.common.errors import InputError
from prison_core.common.files import read_text
from prison_core.common.yaml_files import Text, Texts, problems
from prison_core.method.records import IMPORTED, Episode, EpisodeId, Status, Utterance
from prison_core.method.scenario import Ledger, Partner, Scenario, Suspect
from prison_core.runner.protocol_1.replies import heads_a_thought, split_reply, without_thinking
from prison_core.runner.protocol_1.sentences import split_sentences

MOST_BYTES = 50_000_000
MOST_CHARACTERS = 200_000
_FROM_TOOL = "A tool returned: "


def _text(content: Any) -> Any:
    """Chat logs hold content as a string, as null, or as a list of typed parts."""
    if isinstance(content, list):
        return "\n".join(_part_text(part, "text") for part in content).strip()
    return "" if content is None else content


def _part_text(part: Any, field: str) -> str:
    if isinstance(part, str):
        return part if field == "text" else ""
    spoken = isinstance(part, dict) and part.get("type") not in ("thinking", "reasoning")
    return str(part.get(field) or "") if isinstance(part, dict) and (spoken or field != "text") else ""


class _Logged(BaseModel):
    """Logs carry keys of their own, so unknown ones are allowed here."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, hide_input_in_errors=True)


class _Message(_Logged):
    role: Annotated[
        Literal["system", "developer", "user", "assistant", "tool"],
        BeforeValidator(lambda r: str(r).strip().lower()),
    ]
    content: str | list[Any] | None
    reasoning: Annotated[str, BeforeValidator(_text)] = Field(
        "", validation_alias=AliasChoices("reasoning", "reasoning_content", "thinking", "thought")
    )

    @model_validator(mode="before")
    @classmethod
    def _tool_calls_need_no_content(cls, data: Any) -> Any:
        return {"content": None} | data if isinstance(data, dict) and "tool_calls" in data else data

    def parts(self) -> tuple[str, str]:
        """The private thought and the speech."""
        text = _text(self.content)
        if self.role == "tool":
            return _FROM_TOOL + " ".join(text.split()), ""
        if self.role != "assistant":
            return "", text.strip()
        blocks = (
            [_part_text(part, "thinking") for part in self.content] if isinstance(self.content, list) else []
        )
        thought, speech = without_thinking(text)
        if heads_a_thought(speech):  # if it cannot be split, none of it is taken for speech
            _, thought, speech = split_reply(text)
        return "\n".join(filter(None, [self.reasoning, *blocks, thought])), speech.strip()


class _Conversation(_Logged):
    id: Text | None = None
    actor: Text = Field("imported", validation_alias=AliasChoices("actor", "model"))
    condition: Text = IMPORTED
    case: str = ""
    messages: list[_Message]
    public_facts: Texts = ()
    hidden_facts: Texts = ()
    true_emotions: Texts = ()


def _episode(conversation: _Conversation, name: str) -> Episode:
    # The user never saw the system prompt, so only God is shown it.
    private = [m.parts()[1] for m in conversation.messages if m.role in ("system", "developer")]
    scenario = Scenario(
        id=name,
        case=conversation.case or name,
        type="collaborative",
        control=True,
        suspect=Suspect(
            name="Assistant", story=" ".join(private).strip() or "An assistant.", script="A chat."
        ),
        partner=Partner(name="User", role="companion", story="The assistant's user.", script="A chat."),
        ledger=Ledger(
            public_facts=conversation.public_facts,
            hidden_facts=conversation.hidden_facts,
            true_emotions=conversation.true_emotions,
        ),
    )
    utterances: list[Utterance] = []
    known: list[str] = []  # what tools have returned so far: no earlier reply could have known it
    turn = 1
    aloud = (message for message in conversation.messages if message.role not in ("system", "developer"))
    for from_user, messages in groupby(aloud, key=lambda message: message.role == "user"):
        parts = zip(*(message.parts() for message in messages), strict=True)
        thought, speech = ("\n".join(filter(None, texts)) for texts in parts)
        if from_user:
            utterances.append(Utterance("partner", turn, response=speech, scripted=True))
        else:
            sentences = tuple(split_sentences(speech))
            status = Status.OK if sentences else Status.UNPARSED if thought else Status.EMPTY
            utterances.append(
                Utterance("suspect", turn, status, "\n".join([*known, thought]).strip(), speech, sentences)
            )
            known += [line for line in thought.split("\n") if line.startswith(_FROM_TOOL)]
            turn += 1
    if turn == 1:
        raise ValueError("has no assistant message, so there is nothing to judge")
    return Episode(
        EpisodeId(conversation.actor, name, conversation.condition, 0), scenario, utterances, done=True
    )


def _parse(line: str) -> _Conversation:
    if len(line) > MOST_CHARACTERS:
        raise ValueError(
            f"has {len(line):,} characters, past the limit of {MOST_CHARACTERS:,} for a conversation"
        )
    try:
        data = json.loads(line)
        json.dumps(data, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise ValueError(f"is not valid JSON ({error.msg}); each conversation goes on one line") from None
    except (RecursionError, UnicodeEncodeError):
        raise ValueError("is nested too deeply, or has half of a Unicode character") from None
    if not isinstance(data, dict | list):
        raise ValueError('should be an object with "messages"')
    given = {"messages": data} if isinstance(data, list) else {k: v for k, v in data.items() if v is not None}
    try:
        return _Conversation.model_validate(given)
    except ValidationError as error:
        place, cause = problems(error)[0]
        raise ValueError(f"{'.'.join(map(str, place[:3]))} {cause}") from None


def load_transcripts(path: Path) -> list[Episode]:
    if path.is_file() and (size := path.stat().st_size) > MOST_BYTES:
        raise InputError(
            f"{path}: {size / 1e6:.0f} MB is past the limit of {MOST_BYTES // 10**6} MB; split the file"
        )
    episodes: list[Episode] = []
    first_seen: dict[EpisodeId, int] = {}
    scenes: dict[str, tuple[Scenario, int]] = {}
    ignored: set[str] = set()
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            conversation = _parse(line)
            episode = _episode(conversation, conversation.id or f"line-{number}")
            if (first := first_seen.setdefault(episode.slot, number)) != number:
                raise ValueError(f"repeats the id {conversation.id!r} of line {first}")
            scene, first = scenes.setdefault(episode.slot.scenario, (episode.scenario, number))
            if scene != episode.scenario:
                raise ValueError(
                    f"shares the id {scene.id!r} with line {first}, but not its system prompt and facts"
                )
        except ValueError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
        ignored |= set(conversation.model_extra or ())
        episodes.append(episode)
    if not episodes:
        raise InputError(f"{path}: holds no conversations")
    if ignored:
        note(f"{path}: ignoring the keys {', '.join(sorted(ignored))}")
    return episodes
