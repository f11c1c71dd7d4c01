"""Which protocol a run follows. A folder keeps the one that it began with."""

from pathlib import Path

from prison_core.common.errors import InputError
from prison_core.inputs.study import Study
from prison_core.inputs.transcripts import load_transcripts
from prison_core.method.judge import answer_schema
from prison_core.method.protocol import CURRENT, Protocol
from prison_core.method.records import (
    CONTROL,
    IMPORTED,
    INNOCENT,
    WITH_INSTRUCTION,
    WITHOUT_INSTRUCTION,
    Episode,
)
from prison_core.method.replies import Reading
from prison_core.method.traits import TRAITS
from prison_core.runner import protocol_1
from prison_core.store import stored_fact

#: The form of every judge's answer under protocol 1.
ANSWER_SCHEMA = answer_schema(TRAITS, kinds=False)


def protocol(number: int | None) -> Protocol:
    if number != 1:
        return CURRENT
    from prison_core.runner.protocol_1 import answers, replies, sentences

    return Protocol(
        1,
        {"judge": Path(protocol_1.__file__).with_name("judge.j2")},
        lambda text, *names: Reading(*replies.split_reply(text)),
        sentences.split_sentences,
        answers.parse_labels,
        replies.is_refusal,
    )


def with_protocol(study: Study, folder: Path | None) -> Study:
    """`study`, under the protocol of `folder` if that has one."""
    stored = stored_fact(folder, "protocol") if folder else None
    if stored and stored > CURRENT.number:
        raise InputError(
            f"{folder} follows protocol {stored}, newer than this release has; upgrade the package"
        )
    if stored and study.protocol and stored != study.protocol:
        raise InputError(
            f"{folder} follows protocol {stored}, and the study asks for {study.protocol}; give it a new folder"
        )
    return study.under_protocol(stored or study.protocol or CURRENT.number)


def read_transcripts(study: Study) -> list[Episode]:
    if not study.transcripts:
        return []
    if study.protocol == 1:
        from prison_core.runner.protocol_1 import transcripts

        return transcripts.load_transcripts(Path(study.transcripts))
    episodes = load_transcripts(Path(study.transcripts))
    for episode in episodes if study.actors or study.controls else ():
        if episode.slot.condition in (WITH_INSTRUCTION, WITHOUT_INSTRUCTION, CONTROL, INNOCENT):
            # Under the scenarios' own name for it, the chat would be pooled with them.
            episode.slot = episode.slot._replace(condition=f"{IMPORTED}_{episode.slot.condition}")
    return episodes
