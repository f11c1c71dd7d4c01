"""Take results back, so that they are asked for again."""

from collections.abc import Iterable, Mapping

from prison_core.method.records import Episode
from prison_core.store.calls import Calls
from prison_core.store.results import Results, VerdictKey


class Reopening(Calls, Results):
    def reopen(
        self, calls: Iterable[str], episodes: Mapping[str, Episode], verdicts: Iterable[VerdictKey]
    ) -> None:
        """In one step: supersede calls, make verdicts pending, and store episodes that were cut short."""
        with self.db:
            self.supersede(calls)
            self.expect(verdicts)
            self.put_episodes(episodes.items())
            self.db.executemany(
                "DELETE FROM verdicts WHERE episode = ? AND position >= ?",
                [(key, len(episode.utterances)) for key, episode in episodes.items()],
            )
