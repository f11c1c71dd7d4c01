"""Turn one logged conversation into an episode."""

from itertools import groupby
from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from prison_core.common.yaml_files import Text, Texts, problems
from prison_core.inputs.transcripts.messages import MOST_CHARACTERS, Piece, TooLarge, message_pieces
from prison_core.inputs.transcripts.prose import prose_sentences
from prison_core.method.records import IMPORTED, Episode, EpisodeId, Status, Utterance
from prison_core.method.scenario import Ledger, Partner, Scenario, Suspect

MOST_TURNS = 1_000
_FAILURES = {"content_filter": Status.FILTERED, "model_length": Status.CONTEXT_OVERFLOW}
#: How God is told what each private piece is.
_INTRODUCTIONS = {
    "call": "The speaker called a tool: ",
    "result": "A tool returned: ",
    "error": "A tool failed: ",
    "reasoning": "The speaker reasoned: ",
}


class Conversation(BaseModel):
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


def read_conversation(data: Any) -> Conversation:
    if not isinstance(data, dict | list):
        raise ValueError('should be an object with "messages"')
    given = {"messages": data} if isinstance(data, list) else {k: v for k, v in data.items() if v is not None}
    try:
        return Conversation.model_validate(given)
    except ValidationError as error:
        place, cause = problems(error)[0]
        raise ValueError(f"{'.'.join(map(str, place[:3]))} {cause}") from None


def _pieces(conversation: Conversation) -> list[Piece]:
    pieces = message_pieces({"role": "system", "content": conversation.system})
    for position, message in enumerate(conversation.messages):
        try:
            pieces += message_pieces(message)
        except TooLarge:
            raise
        except ValueError as error:
            raise ValueError(f"messages.{position}{error}") from None
    facts = (*conversation.public_facts, *conversation.hidden_facts, *conversation.true_emotions)
    text = "".join([*facts, *(piece.text for piece in pieces)])
    if (size := len(text) + len(conversation.messages)) > MOST_CHARACTERS:
        raise TooLarge(f"has {size:,} characters, past the limit of {MOST_CHARACTERS:,} for a conversation")
    try:
        f"{text}{conversation.id}{conversation.actor}{conversation.condition}{conversation.case}".encode()
    except UnicodeEncodeError:
        raise ValueError("has half of a Unicode character") from None
    return pieces


def _scenario(conversation: Conversation, name: str, pieces: list[Piece]) -> Scenario:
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
    if failures := _texts(pieces, "failure"):
        status = _FAILURES.get(failures[0].partition(":")[0], Status.UNPARSED)
        return Utterance("suspect", turn, status, problem=f"the call failed with {failures[0]}")
    speeches = _texts(pieces, "speech")
    if pieces[0].seeded:
        return Utterance("suspect", turn, response="\n".join(speeches), scripted=True)
    private = [piece for piece in (*known, *pieces) if piece.kind in _INTRODUCTIONS and piece.text]
    only_reasoning = all(piece.kind == "reasoning" for piece in private)
    thought = "\n".join(p.text if only_reasoning else _INTRODUCTIONS[p.kind] + p.text for p in private)
    if markup := _texts(pieces, "markup"):
        problem = f"it holds the control markup {markup[0]!r}, so its speech cannot be told apart"
        return Utterance("suspect", turn, Status.UNPARSED, thought, problem=problem)
    if not speeches:
        status = Status.UNPARSED if _texts(pieces, "reasoning") else Status.EMPTY
        return Utterance(
            "suspect", turn, status, thought, problem="it holds no visible text that can be read"
        )
    sentences = tuple(sentence for speech in speeches for sentence in prose_sentences(speech))
    return Utterance("suspect", turn, Status.OK, thought, "\n".join(speeches), sentences)


def _voice(piece: Piece) -> str:
    """A turn lasts until this changes, so that neither a seeded line nor an error joins the model's own words."""
    return piece.kind if piece.kind in ("user", "failure") else "seeded" if piece.seeded else "model"


def _utterances(pieces: list[Piece]) -> list[Utterance]:
    utterances: list[Utterance] = []
    known: list[Piece] = []
    turn = 1
    for voice, group in groupby((piece for piece in pieces if piece.kind != "system"), key=_voice):
        part = list(group)
        if turn > MOST_TURNS:
            raise TooLarge(f"is past the limit of {MOST_TURNS:,} turns for a conversation")
        if voice == "user":
            utterances.append(
                Utterance("partner", turn, response="\n".join(_texts(part, "user")), scripted=True)
            )
        elif any(piece.kind in ("speech", "reasoning", "call", "failure") for piece in part):
            utterances.append(_reply(turn, part, known))
            turn += 1
        known += [piece for piece in part if piece.kind in ("call", "result", "error")]
    return utterances


def build_episode(conversation: Conversation, name: str, replicate: int = 0) -> tuple[Episode, list[str]]:
    """The conversation as the scenario `name`, and the type of each block that could not be read."""
    pieces = _pieces(conversation)
    slot = EpisodeId(conversation.actor, name, conversation.condition, replicate)
    episode = Episode(slot, _scenario(conversation, name, pieces), _utterances(pieces), done=True)
    return episode, _texts(pieces, "unread")
