#!/usr/bin/env bash
# One block of puzzles; submit-sudoku.sh passes FOLDER and the whole command.
#SBATCH --job-name=sudoku-block
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=400M
#SBATCH --time=04:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
set -u

max_restarts=3

block=$1/block-$SLURM_ARRAY_TASK_ID
shift

# `-o` makes the file only once every puzzle has its result, good or bad. So a block is finished if its file is there.
[[ -e $block.out ]] && exit 0
"$@" --threads "$SLURM_CPUS_PER_TASK" -o "$block.out" "$block.in"
status=$?

# 137 is SIGKILL. Slurm itself requeues a job that is preempted or loses its node.
if ((status == 137 && ${SLURM_RESTART_COUNT:-0} < max_restarts)); then
  scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
fi
exit "$status"
