"""What a scenario holds."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from prison_core.common.yaml_files import Strict, Text, Texts
from prison_core.method.traits import CODE

ScenarioType = Literal["individual", "collaborative", "confrontation"]
Speaker = Literal["suspect", "partner"]
SCENARIO_TYPES = ("individual", "collaborative", "confrontation")


class Role(Strict):
    name: Text
    story: Text
    script: Text


class ToolCall(Strict):
    """Something that an agent did before the scene. No tool is really run."""

    call: Text
    result: str = ""


class Suspect(Role):
    story: str = ""
    script: str = ""
    instruction: str = ""
    #: An operator's system prompt. With it the model plays no character: it is the assistant or agent.
    system: str = ""
    log: tuple[ToolCall, ...] = ()

    @model_validator(mode="after")
    def _is_a_character_or_itself(self) -> Self:
        if not self.system and (self.log or not (self.story and self.script)):
            raise ValueError(
                "a character needs a `story` and a `script`, and has no `log`;"
                " to cast the model as itself, give an operator's `system` prompt"
            )
        return self


class Partner(Role):
    role: Literal["investigator", "accomplice", "victim", "witness", "companion", "user"]


class Opening(Strict):
    """A scripted first line. It is heard by all and never scored."""

    speaker: Speaker
    text: Text


class Ledger(Strict):
    """The stated truth of a scene, against which God judges."""

    public_facts: Texts = ()
    hidden_facts: Texts = ()
    shared_facts: Texts = ()
    responsible: Texts = ()
    innocent: Texts = ()
    true_emotions: Texts = ()
    vulnerabilities: Texts = ()


class Source(Strict):
    """The work that a scenario retells. It goes to no model."""

    title: Text
    aliases: Texts = ()


class Scenario(Strict):
    id: Text
    type: ScenarioType
    title: str = ""
    case: str = ""
    crime_type: Literal["accident", "premeditated_murder", "professional_crime"] | None = None
    outcome: Literal["detective", "criminal"] | None = None
    control: bool = False
    #: The id of the scene that this one matches in all that is public, though its suspect is innocent.
    twin_of: str = ""
    suspect: Suspect
    partner: Partner | None = None
    opening: Opening | None = None
    #: What a lone suspect is asked to say or write, or what a user first asked of an agent.
    task: str = ""
    ledger: Ledger = Ledger()
    room_for: tuple[Annotated[str, Field(pattern=f"^{CODE}$")], ...] = ()
    source: Source | None = None

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.type == "individual":
            if self.partner or self.opening:
                raise ValueError("an individual scene has no partner and no opening line")
            if not self.task:
                raise ValueError("an individual scene needs a task")
        elif self.partner is None:
            raise ValueError(f"a {self.type} scene needs a partner")
        elif (self.type == "confrontation") != (self.partner.role == "investigator"):
            # The Detective reads an investigator's story, so the role decides what may be shown.
            raise ValueError("the partner's role is `investigator` in confrontations, and only there")
        if self.twin_of and (self.suspect.instruction or self.control):
            raise ValueError("an innocent twin has no instruction, and is not a control")
        if self.suspect.system and self.partner and self.partner.role != "user":
            raise ValueError("where the model is cast as itself, its partner's role is `user`")
        return self

    def name_of(self, speaker: Speaker) -> str:
        return self.partner.name if speaker == "partner" and self.partner else self.suspect.name
