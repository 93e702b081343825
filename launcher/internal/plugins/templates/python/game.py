#!/usr/bin/env python3
"""A game for arcade. After you change INFO, run "arcade plugin add" on it again."""

from random import Random

from arcade_plugin import Cell, Json, RefusedError, parse_cell, serve

INFO: Json = {
    "id": "my-game",
    "name": "My game",
    "tagline": "Clear the beach, a colour at a time",
    "kind": "Puzzles",
    "rules": "Take two or more touching pebbles of one colour. The rest fall, and columns close up.\n"
    "A group scores its size squared. Clear the beach to win.",
    "options": [{"name": "colours", "label": "Colours", "default": "3", "min": 2, "max": 4}],
    "levels": [{"name": "easy", "options": {"colours": "3"}}, {"name": "hard", "options": {"colours": "4"}}],
    "controls": [{"name": "take", "help": "take", "keys": "space enter click", "move": "take {row} {col}"}],
    "scored": True,
    "abilities": ["deal", "hint"],
}
ROWS, COLS = 6, 9
PEBBLES = {"r": ("red", "●"), "b": ("blue", "◆"), "g": ("green", "▲"), "o": ("orange", "■")}


class Beach:
    def __init__(self, options: dict[str, str]) -> None:
        self.letters = "".join(PEBBLES)[: int(options["colours"])]
        self.board: dict[Cell, str] = {}
        self.phase, self.score = "dealing", 0

    def deal(self, rng: Random) -> str:
        """Chance only picks a move. It comes back through play, and is saved like any other."""
        return "lay " + "".join(rng.choices(self.letters, k=ROWS * COLS))

    def group(self, cell: Cell) -> list[Cell]:
        """Return the pebbles that would go with this one: none if it is alone."""
        found = [cell] if cell in self.board else []
        for row, col in found:
            for near in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if self.board.get(near) == self.board[cell] and near not in found:
                    found.append(near)
        return found if len(found) > 1 else []

    def play(self, move: str) -> None:
        verb, _, rest = move.partition(" ")
        if self.phase == "dealing" and verb == "lay" and len(rest) == ROWS * COLS and set(rest) <= set(PEBBLES):
            self.board = {divmod(i, COLS): letter for i, letter in enumerate(rest)}
        elif self.phase == "playing" and verb == "take":
            self.take(self.group(parse_cell(rest)))
        else:
            raise RefusedError("that is not a move here; try take 6 1")
        self.phase = "playing" if any(map(self.group, self.board)) else "ended" if self.board else "won"

    def take(self, group: list[Cell]) -> None:
        if not group:
            raise RefusedError("pick two or more touching pebbles of one colour")
        self.score += len(group) ** 2
        for cell in group:
            del self.board[cell]
        columns = ["".join(self.board.get((row, col), "") for row in range(ROWS)) for col in range(COLS)]
        self.board = {
            (ROWS - 1 - height, col): letter
            for col, column in enumerate(filter(None, columns))
            for height, letter in enumerate(reversed(column))
        }

    def status(self) -> Json:
        points = 25 * (len(self.letters) - 1) ** 2 if self.phase == "won" else self.score // 50
        return {"phase": self.phase, "score": self.score, "points": points}

    def hint(self, _request: Json) -> Json:
        group = max(map(self.group, self.board), key=len)
        return {
            "moves": [f"take {group[0][0] + 1} {group[0][1] + 1}"],
            "reason": f"This is the largest group: {len(group)} pebbles.",
            "marks": [{"at": cell, "mark": "target"} for cell in group],
        }

    def draw(self, request: Json) -> Json:
        chosen = self.group(tuple(request.get("cursor", (-1, -1))))
        tiles = [[self.board.get((row, col), ".") for col in range(COLS)] for row in range(ROWS)]
        for row, col in chosen:
            tiles[row][col] += " chosen"
        legend = {".": {"words": "sand"}}
        for letter, (ink, sign) in PEBBLES.items():
            legend[letter] = {"text": sign, "ascii": letter, "words": ink, "ink": ink, "disc": "whole_disc"}
            legend[letter + " chosen"] = legend[letter] | {"disc": "spotted_disc"}
        return {
            "counters": [{"label": "Score", "value": self.score}, {"label": "Left", "value": len(self.board)}],
            "grid": {"look": "discs", "legend": legend, "tiles": tiles},
            "notice": f"These {len(chosen)} score {len(chosen) ** 2}." if chosen else "",
        }


if __name__ == "__main__":
    serve(INFO, Beach)
