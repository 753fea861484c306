#!/bin/sh
# A census as a Slurm job array, one shard a task. The arguments are the size and the number of shards.
#
#   job=$(sbatch --parsable --array=0-99 census.sbatch 8x8 100)
#   sbatch --dependency=afterok:$job --wrap 'tiltgraph census merge shards-8x8 -o 8x8.json'
#
# To redo some shards, submit just those: sbatch --array=7,42 census.sbatch 8x8 100
#SBATCH --job-name=census
#SBATCH --cpus-per-task=4
#SBATCH --mem=200M
#SBATCH --requeue
set -eu

size=$1 shards=$2
mkdir -p "shards-$size"
exec tiltgraph census "$size" --shard "$SLURM_ARRAY_TASK_ID/$shards" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --checkpoint "checkpoints-$size" -o "shards-$size/$SLURM_ARRAY_TASK_ID.json"
