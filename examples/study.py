"""Which features of a board predict that it needs 10 moves or more?

tiltgraph generate --size 10x10 --walls 4..30 --count 100000 | tiltgraph stats -o boards.csv
python study.py boards.csv
"""

import sys

import pandas as pd

LONG = 10


def features(boards: pd.DataFrame) -> pd.DataFrame:
    """What can be known of a board without solving it under the real rules, and its graph's size."""
    # Red that cannot win alone ranks above any red that can.
    red_alone = boards["red_alone"].fillna(float("inf"))
    return pd.DataFrame(
        {
            "share of walls": boards["walls"] / ((boards["rows"] - 2) * (boards["columns"] - 2)),
            "states": boards["states"],
            "straight runs to the hole": boards["free_stop"],
            "moves of red alone": red_alone,
            "red cannot win alone": boards["red_alone"].isna(),
        }
    )


def separation(feature: "pd.Series[float]", is_long: "pd.Series[bool]") -> float:
    """The chance that a long board has more of the feature than a short one: 0.5 tells nothing."""
    long, short = int(is_long.sum()), int((~is_long).sum())
    return float((feature.rank()[is_long].sum() - long * (long + 1) / 2) / (long * short))


def main(path: str) -> None:
    # A name is text even if it reads 007, and only an empty cell is null.
    boards = pd.read_csv(path, dtype={"name": str}, keep_default_na=False, na_values=[""])
    solvable = boards[boards["shortest"].notna()]
    is_long = solvable["shortest"] >= LONG
    if is_long.all() or not is_long.any():
        sys.exit(f"{path} needs boards of under {LONG} moves, and of {LONG} or more")
    print(f"{is_long.sum():,} of {len(solvable):,} solvable boards need {LONG} moves or more.\n")

    scores = {name: separation(feature.astype(float), is_long) for name, feature in features(solvable).items()}
    print("How well each feature tells them apart (area under the ROC curve):")
    print(pd.Series(scores).sort_values(ascending=False).round(2).to_string(), end="\n\n")

    lengths = pd.cut(solvable["shortest"], [0, 4, 7, 9, 11, 15, 20, float("inf")]).rename("moves")
    sums = solvable.groupby(lengths, observed=True)[["extra_moves", "shortest", "swap"]].sum()
    counts = lengths.value_counts().reindex(sums.index)
    shares = {"boards": counts, "extra": sums["extra_moves"] / sums["shortest"], "swap": sums["swap"] / counts}
    print("The share of moves beyond red's own, and of boards whose marbles trade places:")
    print(pd.DataFrame(shares).round(2).to_string())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
