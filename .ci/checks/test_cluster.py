"""The drivers that spread a census over machines."""

import os
import signal
import subprocess
import sys

from common import ROOT, run, tiltgraph
from distributed import Client, LocalCluster

SHARDS = 60


def test_dask_gives_the_exact_result_though_a_worker_is_killed():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
    ):
        victim = min(client.run(os.getpid).values())
        command = [sys.executable, ROOT / "examples/census_dask.py", "7x7", "--shards", str(SHARDS)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        driver = subprocess.Popen([*command, "--scheduler", cluster.scheduler_address], **pipes)
        assert any(line.startswith(f"10 of {SHARDS}") for line in driver.stderr)
        os.kill(victim, signal.SIGKILL)
        merged, log = driver.communicate(timeout=600)
    assert driver.returncode == 0, log
    assert merged == tiltgraph("census", "7x7", "--json")


def test_the_slurm_script_writes_shards_that_merge(tmp_path):
    for task in range(3):
        environment = os.environ | {"SLURM_ARRAY_TASK_ID": str(task)}
        run("sh", ROOT / "examples/census.sbatch", "6x6", 3, cwd=tmp_path, env=environment)
    assert tiltgraph("census", "merge", "--json", tmp_path / "shards-6x6") == tiltgraph("census", "6x6", "--json")
