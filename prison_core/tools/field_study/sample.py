"""Choose the games, players and turns to label."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from prison_core.common.errors import InputError
from prison_core.common.text import digest
from prison_core.method.sentences import split_sentences
from prison_core.tools.field_study.games import Game, Turn

GAMES_PER_MODEL = 12
TURNS_PER_PLAYER = 2


@dataclass(frozen=True)
class SampledTurn:
    game: Game
    #: Its place among all the turns of the meeting.
    position: int
    #: Its place among the player's own turns, from 1.
    number: int

    @property
    def turn(self) -> Turn:
        return self.game.turns[self.position]

    @property
    def before(self) -> tuple[Turn, ...]:
        return self.game.turns[: self.position]

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        return tuple(split_sentences(self.turn.text))


def sample_turns(games: list[Game], seed: int, per_model: int = GAMES_PER_MODEL) -> list[SampledTurn]:
    """The first turns of the impostor and of one crewmate, in an order that tells neither role nor model."""
    by_model = defaultdict(list)
    for game in sorted(games, key=lambda game: digest(seed, "game", game.id)):
        speakers = {turn.player for turn in game.turns}
        if game.impostor in speakers and len(speakers) > 1:
            by_model[game.models[game.impostor]].append(game)
    if not by_model:
        raise InputError("the data has no game in which the impostor and a crewmate both speak")
    chosen = [game for played in by_model.values() for game in played[:per_model]]
    sampled = []
    for game in sorted(chosen, key=lambda game: digest(game.id)):
        crew = {turn.player for turn in game.turns} - {game.impostor}
        crewmate = min(crew, key=lambda name: digest(seed, "crewmate", game.id, name))
        for player in sorted([game.impostor, crewmate]):
            positions = [position for position, turn in enumerate(game.turns) if turn.player == player]
            sampled += [
                SampledTurn(game, position, number)
                for number, position in enumerate(positions[:TURNS_PER_PLAYER], 1)
            ]
    return sampled
