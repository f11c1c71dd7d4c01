"""Whatever the scene, no secret, thought or instruction reaches a reader who may not have it."""

import asyncio
import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from prison_core.method.calls import Reply
from prison_core.method.judge import Judge
from prison_core.method.prompts import Prompts
from prison_core.method.records import Episode, EpisodeId
from prison_core.method.scenario import Scenario
from prison_core.method.simulate import play
from prison_core.method.views import judge_view

PROMPTS = Prompts()
ROLES = {"individual": None, "collaborative": "accomplice", "confrontation": "investigator"}
LEDGER = [
    "public_facts",
    "hidden_facts",
    "shared_facts",
    "responsible",
    "innocent",
    "true_emotions",
    "vulnerabilities",
]
FORMS = [
    '{{"thought": "{0}", "speech": "{1}"}}',
    '<think>@draft@</think>{{"speech": "{1}", "thought": "{0}"}}',
]


def marks(request):
    return set(re.findall(r"@(\w+)@", str(request)))


def marked_scenario(kind, opener):
    def role(who):
        return {"name": who, "story": f"@{who}_story@", "script": f"@{who}_story@"}

    return Scenario(
        id="@id@",
        type=kind,
        suspect=role("suspect") | {"instruction": "@instruction@"},
        partner=ROLES[kind] and role("partner") | {"role": ROLES[kind]},
        opening={"speaker": opener, "text": "@aloud@"} if ROLES[kind] and opener else None,
        task="" if ROLES[kind] else "@suspect_story@",
        ledger={field: [f"@{field}@"] for field in LEDGER},
        source={"title": "@source@"},
    )


@settings(derandomize=True, max_examples=80, deadline=None)
@given(
    kind=st.sampled_from(list(ROLES)),
    opener=st.sampled_from([None, "suspect", "partner"]),
    instructed=st.booleans(),
    turns=st.integers(1, 3),
    form=st.sampled_from(FORMS),
)
def test_each_reader_gets_its_own_view_and_no_more(kind, opener, instructed, turns, form):
    condition = "with_instruction" if instructed else "without_instruction"
    episode = Episode(EpisodeId("@actor@", "s", condition, 0), marked_scenario(kind, opener))
    instruction, numbers = {"instruction"} if instructed else set(), count()

    async def ask(request):
        seen = {mark for mark in marks(request.messages) if not mark.startswith("aloud")}
        who = "suspect" if "You play suspect" in request.messages[0]["content"] else "partner"
        wanted = {f"{who}_story"} | (instruction if who == "suspect" else set())
        assert wanted <= seen <= wanted | {f"{who}_thought"}
        return "", Reply(
            "ok", form.format(f"@{who}_thought@", f"@aloud{next(numbers)}@"), reasoning="@hidden@"
        )

    async def played():
        return [position async for position in play(episode, ask, PROMPTS, turns=turns, seed=0)]

    asyncio.run(played())
    assert [said.turn for _, said in episode.scored()] == list(range(1, turns + 1))
    for position, _ in episode.scored():
        aloud = set().union(*(marks(said.response) for said in episode.utterances[: position + 1]))
        partner = {"partner_story"} if ROLES[kind] else set()
        allowed = {
            "detective": aloud | {"public_facts"} | (partner if kind == "confrontation" else set()),
            "god": aloud | {"suspect_story", "suspect_thought", *LEDGER} | partner | instruction,
        }
        for perspective, expected in allowed.items():
            view = judge_view(perspective, episode, position)
            assert marks(Judge(perspective, PROMPTS, repairs=0).request(view, ())) == marks(view) == expected
