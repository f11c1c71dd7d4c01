"""Take over what another run's store holds."""

from prison_core.method.records import UNFINISHED
from prison_core.store.batches import Batches
from prison_core.store.calls import Calls, reply_text
from prison_core.store.results import Results

_ANSWERS = "SELECT key, status, text FROM calls JOIN exchanges USING (key) WHERE status != 'error'"


class Merging(Batches, Calls, Results):
    def answered_keys(self) -> set[str]:
        return {key for (key,) in self.db.execute("SELECT key FROM calls WHERE status != 'error'")}

    def conflicting_calls(self, other: "Merging") -> list[str]:
        """The calls that both stores hold, with different answers."""
        return [
            key
            for key, status, text in other.db.execute(_ANSWERS)
            if (own := self.reply(key)) and (own.status, own.text) != (status, reply_text(text))
        ]

    def copy_batches(self, other: "Merging") -> None:
        """A batch stays open for the calls that neither store has collected."""
        own, answered = {batch.tag: batch for batch in self.batches()}, self.answered_keys()
        for batch in other.batches():
            known = own.get(batch.tag, batch)
            waiting = set(known.keys) - answered
            self.save_batch(
                batch._replace(id=batch.id or known.id, keys=[key for key in batch.keys if key in waiting])
            )

    def copy_results(self, other: "Merging") -> None:
        """Fill in planned results from a run of part of the same study, whose calls this store holds."""
        planned = dict(self.db.execute("SELECT key, done FROM episodes"))
        judges, statuses = self.judges(), self.verdict_statuses()
        played = {
            row[0]: row for row in other.db.execute("SELECT * FROM episodes WHERE done") if row[0] in planned
        }
        verdicts = [
            row
            for row in other.db.execute("SELECT * FROM verdicts")
            if row[0] in played and row[2] in judges and statuses.get(row[:3]) in (None, *UNFINISHED)
        ]
        with self.db:
            self.put("episodes", [row for key, row in played.items() if not planned[key]])
            self.put("verdicts", verdicts)
