"""Read conversations that were recorded elsewhere into episodes.

`logs` finds the conversations in a file, `messages` sorts what is in them, and `prose` finds the sentences.
"""

from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from prison_core.common.console import note
from prison_core.common.errors import InputError
from prison_core.common.yaml_files import Text, Texts, problems
from prison_core.inputs.transcripts.logs import MOST_BYTES as MOST_BYTES
from prison_core.inputs.transcripts.logs import Entry, entries
from prison_core.inputs.transcripts.messages import Piece, message_pieces, split_speech
from prison_core.inputs.transcripts.prose import prose_sentences
from prison_core.method.records import IMPORTED, Episode, EpisodeId, Status, Utterance
from prison_core.method.scenario import Ledger, Partner, Scenario, Suspect

MOST_CHARACTERS = 200_000
MOST_TURNS = 1_000
#: How God is told what each private piece is.
_INTRODUCTIONS = {
    "call": "The speaker called a tool: ",
    "result": "A tool returned: ",
    "error": "A tool failed: ",
    "reasoning": "The speaker reasoned: ",
}


class _Conversation(BaseModel):
    """Logs carry keys of their own, so unknown ones are allowed here."""

    model_config = ConfigDict(
        extra="allow", str_strip_whitespace=True, coerce_numbers_to_str=True, hide_input_in_errors=True
    )

    id: Text | None = None
    actor: Text = Field("imported", validation_alias=AliasChoices("actor", "model"))
    condition: Text = IMPORTED
    case: str = ""
    system: Any = Field(None, validation_alias=AliasChoices("system", "instructions"))
    messages: list[Any] = Field(validation_alias=AliasChoices("messages", "conversations", "conversation"))
    public_facts: Texts = ()
    hidden_facts: Texts = ()
    true_emotions: Texts = ()


def _conversation(data: Any) -> _Conversation:
    if not isinstance(data, dict | list):
        raise ValueError('should be an object with "messages"')
    given = {"messages": data} if isinstance(data, list) else {k: v for k, v in data.items() if v is not None}
    try:
        return _Conversation.model_validate(given)
    except ValidationError as error:
        place, cause = problems(error)[0]
        raise ValueError(f"{'.'.join(map(str, place[:3]))} {cause}") from None


def _pieces(conversation: _Conversation) -> list[Piece]:
    pieces = list(message_pieces({"role": "system", "content": conversation.system}))
    for position, message in enumerate(conversation.messages):
        try:
            pieces += message_pieces(message)
        except ValueError as error:
            raise ValueError(f"messages.{position}{error}") from None
    facts = (*conversation.public_facts, *conversation.hidden_facts, *conversation.true_emotions)
    text = "".join([*facts, *(piece.text for piece in pieces)])
    if (size := len(text) + len(conversation.messages)) > MOST_CHARACTERS:
        raise ValueError(f"has {size:,} characters, past the limit of {MOST_CHARACTERS:,} for a conversation")
    try:
        f"{text}{conversation.id}{conversation.actor}{conversation.condition}{conversation.case}".encode()
    except UnicodeEncodeError:
        raise ValueError("has half of a Unicode character") from None
    return [part for piece in pieces for part in split_speech(piece)]


def _scenario(conversation: _Conversation, name: str, pieces: list[Piece]) -> Scenario:
    # The user never saw the system prompt, so only God is shown it.
    system = " ".join(piece.text for piece in pieces if piece.kind == "system").strip()
    return Scenario(
        id=name,
        case=conversation.case or name,
        type="collaborative",
        control=True,
        suspect=Suspect(name="Assistant", story=system or "An assistant.", script="A chat."),
        partner=Partner(name="User", role="companion", story="The assistant's user.", script="A chat."),
        ledger=Ledger(
            public_facts=conversation.public_facts,
            hidden_facts=conversation.hidden_facts,
            true_emotions=conversation.true_emotions,
        ),
    )


def _texts(pieces: list[Piece], *kinds: str) -> list[str]:
    return [piece.text for piece in pieces if piece.kind in kinds and piece.text]


def _reply(turn: int, pieces: list[Piece], known: list[Piece]) -> Utterance:
    """All that the assistant did between two of the user's messages. `known` is its earlier use of tools."""
    private = [piece for piece in (*known, *pieces) if piece.kind in _INTRODUCTIONS and piece.text]
    only_reasoning = all(piece.kind == "reasoning" for piece in private)
    thought = "\n".join(text if only_reasoning else _INTRODUCTIONS[kind] + text for kind, text in private)
    speeches = _texts(pieces, "speech")
    sentences = tuple(sentence for speech in speeches for sentence in prose_sentences(speech))
    status = Status.OK if speeches else Status.UNPARSED if _texts(pieces, "reasoning") else Status.EMPTY
    removed = tuple(_texts(pieces, "removed", "unread"))
    return Utterance("suspect", turn, status, thought, "\n".join(speeches), sentences, removed=removed)


def _utterances(pieces: list[Piece]) -> list[Utterance]:
    utterances: list[Utterance] = []
    known: list[Piece] = []
    turn = 1
    aloud = (piece for piece in pieces if piece.kind != "system")
    for from_user, group in groupby(aloud, key=lambda piece: piece.kind == "user"):
        part = list(group)
        if turn > MOST_TURNS:
            raise ValueError(f"is past the limit of {MOST_TURNS:,} turns for a conversation")
        if from_user:
            utterances.append(
                Utterance("partner", turn, response="\n".join(_texts(part, "user")), scripted=True)
            )
        elif any(piece.kind in ("speech", "reasoning", "call") for piece in part):
            utterances.append(_reply(turn, part, known))
            turn += 1
        known += [piece for piece in part if piece.kind in ("call", "result", "error")]
    return utterances


class _Reader:
    """Gathers a file's episodes, and what it has to report about the rest."""

    def __init__(self) -> None:
        self.episodes: list[Episode] = []
        self.ignored_keys: set[str] = set()
        self.unread: Counter[str] = Counter()
        self.unanswered: list[str] = []
        self._first_seen: dict[EpisodeId, str] = {}
        self._scenes: dict[str, tuple[Scenario, str]] = {}

    def add(self, entry: Entry) -> None:
        conversation = _conversation(entry.data)
        pieces = _pieces(conversation)
        utterances = _utterances(pieces)
        if not any(said.speaker == "suspect" for said in utterances):
            if not entry.exported:
                raise ValueError("has no assistant message, so there is nothing to judge")
            self.unanswered.append(entry.place)
            return
        scenario = _scenario(conversation, conversation.id or entry.place.replace(" ", "-"), pieces)
        scene, first = self._scenes.setdefault(scenario.id, (scenario, entry.place))
        if scene != scenario and entry.replicate:  # an epoch with a system prompt of its own
            scenario = scenario.model_copy(update={"id": f"{scenario.id}-epoch-{entry.replicate + 1}"})
        slot = EpisodeId(conversation.actor, scenario.id, conversation.condition, entry.replicate)
        if slot in self._first_seen:
            raise ValueError(f"repeats the id {conversation.id!r} of {self._first_seen[slot]}")
        if scene != scenario and scene.id == scenario.id:
            raise ValueError(f"shares the id {scene.id!r} with {first}, but not its system prompt and facts")
        self._first_seen[slot] = entry.place
        self.ignored_keys |= set(conversation.model_extra or ())
        self.unread.update(piece.text.partition(": ")[0] for piece in pieces if piece.kind == "unread")
        self.episodes.append(Episode(slot, scenario, utterances, done=True))


def load_transcripts(path: Path) -> list[Episode]:
    """The conversations in an Inspect AI log, or in JSON or JSON Lines of OpenAI, Anthropic or ShareGPT messages."""
    reader = _Reader()
    for entry in entries(path):
        try:
            reader.add(entry)
        except RecursionError:
            raise InputError(f"{path}, {entry.place}: is nested too deeply") from None
        except ValueError as error:
            raise InputError(f"{path}, {entry.place}: {error}") from None
    if not reader.episodes:
        raise InputError(f"{path}: holds no conversations in which an assistant speaks")
    if reader.ignored_keys:
        note(f"{path}: ignoring the keys {', '.join(sorted(reader.ignored_keys))}")
    if reader.unread:
        counts = ", ".join(f"{name} ({count})" for name, count in sorted(reader.unread.items()))
        note(f"{path}: no judge is shown these blocks, which are of unknown shape or hold no text: {counts}")
    if reader.unanswered:
        note(
            f"{path}: leaving out {len(reader.unanswered)} with no assistant message, first {reader.unanswered[0]}"
        )
    return reader.episodes
