"""Where do the moves go on boards that are over the limit?

tiltgraph generate --size 10x10 --walls 14 --count 100000 | tiltgraph stats -o 14.csv
python legs.py legs.svg 14.csv [MORE.csv]...
"""

import json
import subprocess
import sys

import matplotlib.pyplot as plt
import pandas as pd

PARTS = {
    "red's own": "#c62828",
    "blue's longer way": "#7cc4f4",
    "lost before a brake": "#e69f00",
    "lost in the last leg": "#566170",
}


def moves_by_part(rows: str) -> dict[str, int]:
    """Splits the moves of one board, whose rows are joined by slashes, into the four parts."""
    command = ["tiltgraph", "explain", "--json"]
    told = subprocess.run(command, input=rows.replace("/", "\n"), capture_output=True, text=True, check=True)
    *braking, last = legs = json.loads(told.stdout)["legs"]
    own = sum(leg["red"] for leg in legs)
    apart = sum(max(leg["red"], leg["blue"]) for leg in braking) + last["red"]
    lost_last = last["to"] + 1 - last["from"] - last["red"]
    return dict(zip(PARTS, [own, apart - own, last["to"] - apart - lost_last, lost_last], strict=True))


def study(path: str) -> "pd.Series[float]":
    """One row of the table: each part's share of the moves, and two shares of the boards."""
    boards = pd.read_csv(path).query("verdict == 'over_limit'")
    parts = pd.DataFrame([moves_by_part(rows) for rows in boards["board"]], index=boards.index)
    row: pd.Series[float] = parts.sum() / boards["shortest"].sum()
    row["within 10 if steered apart"] = (boards["shortest"] - parts["lost before a brake"] <= 10).mean()
    row["led by the brake"] = (boards["reason"] == "brake").mean()
    first = boards.iloc[0]
    row.name = f"{first['rows']}x{first['columns']}, {first['walls']} walls ({len(boards):,} boards)"
    return row


def main(picture: str, paths: list[str]) -> None:
    table = 100 * pd.DataFrame([study(path) for path in paths])
    print(table.round().astype(int).to_string())
    axes = table[list(PARTS)].plot.barh(stacked=True, color=[*PARTS.values()], width=0.8, figsize=(8, 4), xlim=(0, 100))
    axes.invert_yaxis()
    axes.set_xlabel("Share of all moves on boards over the limit, in %")
    axes.legend(ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
    plt.savefig(picture, bbox_inches="tight", metadata={"Date": None})


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
