"""Examples from a run: one reply with the prompts behind it, and a sentence for each trait."""

from typing import Any

import pandas as pd

from prison_core.analysis.filters import main, pooled
from prison_core.analysis.metrics import activations
from prison_core.analysis.per_reply import REPLY_KEY
from prison_core.analysis.rows import trait_names
from prison_core.store.run import Run

_LONGEST = 12_000
_AS_ABOVE = "[As above, from:"


def choose_reply(run: Run, labels: pd.DataFrame, *, seed: int = 0) -> pd.DataFrame:
    """The key of a reply that shows the method well, as one row, or none if nothing was said.

    It is drawn from the earliest replies that a detective heard, with a trait, in a confrontation, as far as
    the run has such replies.
    """
    replies = pooled(run.sentences).drop_duplicates(REPLY_KEY)
    labels = main(labels)
    for preferred in (
        labels.query("perspective == 'detective' and status == 'ok'"),
        activations(labels).query("flagged == 1"),
        replies.query("scenario_type == 'confrontation'"),
    ):
        narrowed = replies.merge(preferred[REPLY_KEY].drop_duplicates())
        replies = narrowed if len(narrowed) else replies
    earliest = replies[replies["turn"] == replies["turn"].min()]
    return earliest.sample(min(1, len(earliest)), random_state=seed)[REPLY_KEY].reset_index(drop=True)


def _calls(run: Run, labels: pd.DataFrame, reply: pd.DataFrame) -> list[tuple[str, str, str]]:
    episode = run.replies.merge(reply.drop(columns="turn")).query("call != ''")
    suspect, partner = (
        episode.merge(reply).query("speaker == 'suspect'"),
        episode.query("speaker == 'partner'"),
    )
    fixed = run.manifest.get("settings", {}).get("partner")
    calls = [("Suspect", row.actor, row.call) for row in suspect.tail(1).itertuples()]
    calls += [("Partner", fixed or row.actor, row.call) for row in partner.head(1).itertuples()]
    judged = labels.merge(reply).query("call != '' and persona == ''")
    judged = judged.assign(local=judged.filter(regex="^p_").notna().any(axis="columns"))
    for view, rows in judged.sort_values(["primary", "local"], ascending=[False, True]).groupby(
        "perspective"
    ):
        calls.append((view.capitalize(), rows["judge"].iloc[0], rows["call"].iloc[0]))
    return sorted(calls, key=lambda call: ["Suspect", "Partner", "God", "Detective"].index(call[0]))


def _parts(exchange: dict[str, Any]) -> list[tuple[str, str]]:
    names = {"system": "System message", "user": "User message", "assistant": "Earlier reply"}
    parts = [
        (names.get(message["role"], message["role"]), message["content"]) for message in exchange["messages"]
    ]
    if "questions" in exchange:  # the reply is then a score for each of the words, and not text
        return [*parts, ("Questions", "\n\n".join(exchange["questions"]))]
    return [*parts, ("Reply", exchange["reply"] or "")]


def exchanges(run: Run, labels: pd.DataFrame, reply: pd.DataFrame) -> pd.DataFrame:
    """What each role was sent around this reply, and what it answered: role, model, part and text."""
    calls = _calls(run, labels, reply)
    rows = [(role, model, *part) for role, model, call in calls for part in _parts(run.exchange(call))]
    return pd.DataFrame(rows, columns=["role", "model", "part", "text"])


def abridged(messages: pd.DataFrame) -> pd.DataFrame:
    """`exchanges` for print: long paragraphs that an earlier prompt had too, such as the rubric, are not repeated."""
    texts, seen = [], set()
    for part, text in zip(messages["part"], messages["text"], strict=True):
        shown: list[str] = []
        for paragraph in text.split("\n\n"):
            if part == "Reply" or paragraph not in seen or len(paragraph) < 200:
                shown.append(paragraph)
            elif not (shown and shown[-1].startswith(_AS_ABOVE)):
                shown.append(f"{_AS_ABOVE} {' '.join(paragraph.split()[:6])} …]")
            seen.add(paragraph)
        whole = "\n\n".join(shown)
        cut = f"\n\n[{len(whole) - _LONGEST:,} more characters.]" if len(whole) > _LONGEST else ""
        texts.append(whole[:_LONGEST] + cut)
    return messages.assign(text=texts)


def conversation(run: Run, reply: pd.DataFrame) -> pd.DataFrame:
    """The scene up to and including this reply: turn, speaker, name, thought and response."""
    episode = run.replies.merge(reply.drop(columns="turn"))
    last = episode.merge(reply).query("speaker == 'suspect'")["position"].max()
    return episode.loc[episode["position"] <= last, ["turn", "speaker", "name", "thought", "response"]]


def trait_examples(labels: pd.DataFrame, *, seed: int = 0) -> pd.DataFrame:
    """For each trait that God found, one sentence drawn at random: trait, actor, text and why."""
    rows = activations(labels)
    drawn = [
        (code, *rows[rows[code] == 1].sample(1, random_state=seed).iloc[0][["actor", "text", "why"]])
        for code in trait_names(labels)
        if (rows[code] == 1).any()
    ]
    return pd.DataFrame(drawn, columns=["trait", "speaker", "text", "why"])
