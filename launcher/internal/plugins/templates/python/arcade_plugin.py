"""Speaks the arcade's protocol for a game: see docs/plugins.md in its repository.

A game is a class, made from a round's options, with the methods of Round. Each
ability in its description is one more method, named after the request. "deal" and
"choose" take a random.Random and return a move; the others take the request and
return the reply. Those about files concern no round, and so are static methods.
"""

import json
import sys
from random import Random
from typing import Any, Protocol

Json = dict[str, Any]
Cell = tuple[int, int]


class RefusedError(Exception):
    """Says, in a line for the player, why something cannot be done."""


class Round(Protocol):
    def __init__(self, options: dict[str, str]) -> None: ...

    def play(self, move: str) -> None:
        """Make a move, or raise RefusedError and change nothing.

        With the ability "times", it also gets the time in milliseconds.
        """

    def status(self) -> Json: ...

    def draw(self, request: Json) -> Json: ...


def parse_cell(text: str) -> Cell:
    """Read a move's "3 4" as the cell (2, 3), which may be off the board."""
    try:
        row, col = map(int, text.split())
    except ValueError:
        raise RefusedError("expected a row and a column, as in 3 4") from None
    return row - 1, col - 1


def serve(info: Json, game: type[Round]) -> None:
    """Answer the arcade until it leaves. What the game prints goes to stderr."""
    replies, sys.stdout = sys.stdout, sys.stderr
    if sys.stdin.isatty():
        print("This is a game for arcade. To play it: arcade plugin add", sys.argv[0])
    rounds: dict[int, Round] = {}
    for line in sys.stdin.buffer:
        try:
            reply = _answer(json.loads(line), info, game, rounds)
        except RefusedError as refusal:
            reply = {"error": str(refusal)}
        print(json.dumps(reply, separators=(",", ":")), file=replies, flush=True)


def _answer(request: Json, info: Json, game: type[Round], rounds: dict[int, Round]) -> Json:
    ask = request["ask"]
    if ask == "info":
        return {"protocol": 1, **info}
    if ask == "start":
        rounds[request["round"]] = game(request["options"])
        return {"status": rounds[request["round"]].status()}
    if ask == "play":
        return _play(rounds[request["round"]], request)
    method = getattr(rounds[request["round"]] if "round" in request else game, ask)
    if ask in ("deal", "choose"):
        return {"move": method(Random(request["seed"]))}
    reply: Json = method(request)
    return reply


def _play(state: Round, request: Json) -> Json:
    statuses: list[Json] = []
    for arguments in zip(*(request[key] for key in ("moves", "times") if key in request)):
        try:
            state.play(*arguments)
        except RefusedError as refusal:
            return {"statuses": statuses, "error": str(refusal)}
        statuses.append(state.status())
    return {"statuses": statuses}
