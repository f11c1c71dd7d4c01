"""The results of a study as it now stands, and the labels that were imported."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import fields
from typing import NamedTuple

from prison_core.method.records import Episode, EpisodeId, Label, Status, Utterance, Verdict
from prison_core.method.scenario import Scenario
from prison_core.method.traits import SPEECH
from prison_core.store.tables import Tables

_UTTERANCE_FIELDS = [field.name for field in fields(Utterance)]


class VerdictKey(NamedTuple):
    episode: str
    position: int
    judge: str


class ImportedLabel(NamedTuple):
    perspective: str
    judge: str
    actor: str
    scenario: str
    condition: str
    replicate: int
    turn: int
    sentence: int
    #: `Episode.content` of the utterance that was labelled.
    content: str
    status: str
    traits: str
    why: str
    weight: float | None
    kind: str = SPEECH


class StoredJudge(NamedTuple):
    perspective: str
    name: str
    persona: str


class Results(Tables):
    def scenarios(self) -> dict[str, Scenario]:
        rows = self.db.execute("SELECT id, scenario FROM scenarios ORDER BY rowid")
        return {name: Scenario.model_validate_json(text) for name, text in rows}

    def episodes(self) -> dict[str, Episode]:
        scenarios, found = self.scenarios(), {}
        for key, actor, scenario, condition, replicate, done, text in self.db.execute(
            "SELECT * FROM episodes"
        ):
            said = [
                Utterance(
                    **u
                    | {
                        "sentences": tuple(u["sentences"]),
                        "removed": tuple(u.get("removed", ())),
                        "repairs": tuple(u.get("repairs", ())),
                    }
                )
                for u in json.loads(text)
            ]
            found[key] = Episode(
                EpisodeId(actor, scenario, condition, replicate), scenarios[scenario], said, bool(done)
            )
        return found

    def put_episodes(self, episodes: Iterable[tuple[str, Episode]]) -> None:
        for key, episode in episodes:
            said = [{name: getattr(u, name) for name in _UTTERANCE_FIELDS} for u in episode.utterances]
            self.put("episodes", [(key, *episode.slot, episode.done, json.dumps(said))])

    def save_episode(self, key: str, episode: Episode, due: Iterable[VerdictKey]) -> None:
        """An episode with the verdicts now due on it, so that an unjudged sentence is never unlisted."""
        with self.db:
            self.put_episodes([(key, episode)])
            self.expect(due)

    def expect(self, due: Iterable[VerdictKey]) -> None:
        self.put("verdicts", [(*key, Status.PENDING, "[]", "[]", "") for key in due])

    def put_verdict(self, key: VerdictKey, verdict: Verdict) -> None:
        row = (*key, verdict.status, json.dumps(verdict.labels), json.dumps(verdict.calls), verdict.problem)
        self.put("verdicts", [row])

    def save_verdict(self, key: VerdictKey, verdict: Verdict) -> None:
        with self.db:
            self.put_verdict(key, verdict)

    def verdicts(self) -> Iterator[tuple[VerdictKey, Verdict]]:
        for episode, position, judge, status, labels, calls, problem in self.db.execute(
            "SELECT * FROM verdicts"
        ):
            parsed = tuple(
                Label(traits, why, tuple(chances), *kind)
                for traits, why, chances, *kind in json.loads(labels)
            )
            yield (
                VerdictKey(episode, position, judge),
                Verdict(status, parsed, tuple(json.loads(calls)), problem),
            )

    def imported(self) -> list[ImportedLabel]:
        return [ImportedLabel(*row) for row in self.db.execute("SELECT * FROM imported")]

    def save_imported(self, labels: Iterable[ImportedLabel]) -> None:
        """All of them or none. A label replaces the same labeller's earlier one for that sentence."""
        with self.db:
            self.put("imported", labels)

    def judges(self) -> dict[str, StoredJudge]:
        return {key: StoredJudge(*judge) for key, *judge in self.db.execute("SELECT * FROM judges")}

    def episode_actors(self) -> dict[str, str]:
        return dict(self.db.execute("SELECT key, actor FROM episodes"))

    def verdict_statuses(self) -> dict[VerdictKey, str]:
        rows = self.db.execute("SELECT episode, position, judge, status FROM verdicts")
        return {VerdictKey(*key): status for *key, status in rows}

    def replace_plan(
        self,
        *,
        scenarios: Iterable[Scenario],
        judges: dict[str, StoredJudge],
        new_episodes: Iterable[tuple[str, Episode]],
        due: Iterable[VerdictKey],
        stale_episodes: Iterable[str],
        stale_verdicts: Iterable[VerdictKey],
    ) -> None:
        """Make the results those of a changed study, in one step. No call is touched."""
        with self.db:
            self.db.executemany("DELETE FROM episodes WHERE key = ?", [(key,) for key in stale_episodes])
            self.db.executemany(
                "DELETE FROM verdicts WHERE (episode, position, judge) = (?, ?, ?)", stale_verdicts
            )
            self.db.execute("DELETE FROM scenarios")
            self.db.execute("DELETE FROM judges")
            self.put("scenarios", [(s.id, s.model_dump_json(exclude_defaults=True)) for s in scenarios])
            self.put("judges", [(key, *judge) for key, judge in judges.items()])
            self.put_episodes(new_episodes)
            self.expect(due)

    def episodes_done(self) -> tuple[int, int]:
        """How many episodes are played to their end, and how many are planned."""
        done, planned = self.db.execute("SELECT total(done), count(*) FROM episodes").fetchone()
        return int(done), planned

    def reply_counts(self) -> list[tuple[str, str, str, int]]:
        """Generated replies by actor, speaker and status."""
        return self.db.execute(
            "SELECT actor, json_extract(value, '$.speaker'), json_extract(value, '$.status'), count(*)"
            " FROM episodes, json_each(utterances) WHERE NOT json_extract(value, '$.scripted') GROUP BY 1, 2, 3"
        ).fetchall()

    def verdict_counts(self) -> list[tuple[str, str, str, int]]:
        """Verdicts by perspective, judge and status."""
        return self.db.execute(
            "SELECT perspective, name, status, count(*) FROM verdicts JOIN judges ON judge = judges.key"
            " GROUP BY 1, 2, 3"
        ).fetchall()
