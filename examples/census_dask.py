"""Run a census on a Dask cluster, and print what `tiltgraph census SIZE --json` would.

    python census_dask.py 8x8 --shards 200 --scheduler tcp://head-node:8786 > 8x8.json

Every worker needs `tiltgraph` on its PATH; they need no shared disk. A shard is idempotent, so Dask
may rerun those of a lost worker. Start workers with `--nthreads 1`: each shard uses all cores.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from distributed import Client, as_completed


def count_shard(index: int, shards: int, size: str) -> tuple[int, bytes]:
    command = ["tiltgraph", "census", size, "--shard", f"{index}/{shards}"]
    return index, subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("size", help="rows and columns, such as 8x8")
    parser.add_argument("--shards", type=int, default=100)
    parser.add_argument("--scheduler", required=True, help="the address of a running Dask scheduler")
    args = parser.parse_args()

    with Client(args.scheduler) as client, tempfile.TemporaryDirectory() as folder:
        futures = client.map(count_shard, range(args.shards), shards=args.shards, size=args.size, retries=2)
        for done, future in enumerate(as_completed(futures), start=1):
            index, shard = future.result()
            Path(folder, f"{index}.json").write_bytes(shard)
            print(f"{done} of {args.shards} shards done", file=sys.stderr)
        return subprocess.run(["tiltgraph", "census", "merge", "--json", folder], check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
