#!/usr/bin/env bash
# One shard of a count; submit.sh passes FOLDER SHARDS N [OPTION...].
#SBATCH --job-name=queens-shard
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=400M
#SBATCH --time=04:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
set -u

max_restarts=100

folder=$1 shards=$2 shard=$SLURM_ARRAY_TASK_ID
shift 2

# Slurm writes a time as M, M:S, H:M:S, D-H, D-H:M or D-H:M:S. Anything else, such as UNLIMITED, gives 0.
in_seconds() {
  awk -F '[-:]' '
    /^[0-9]+-/ { print (($1 * 24 + $2) * 60 + $3) * 60 + $4; exit }
    { print NF == 3 ? ($1 * 60 + $2) * 60 + $3 : $1 * 60 + $2; exit }' <<<"$1"
}

seconds_left() {
  if [[ -n ${SLURM_JOB_END_TIME:-} ]]; then
    echo $((SLURM_JOB_END_TIME - $(date +%s)))
  else
    # Slurm before 23.02 has to be asked.
    local left
    left=$(squeue --noheader --jobs "${SLURM_ARRAY_JOB_ID}_$shard" --format %L 2>/dev/null)
    in_seconds "${left:-${SBATCH_TIMELIMIT:-4:00:00}}"
  fi
}

# A shard stops a little before the job's time limit, goes back in the queue, and resumes. With no limit, once a day.
left=$(seconds_left)
((left > 0)) || left=86400
margin=$((left < 3000 ? left / 10 : 300))
turn_seconds=${TURN_SECONDS:-$((left - margin))}

solve queens "$@" --count --shard "$shard/$shards" --threads "$SLURM_CPUS_PER_TASK" \
  --timeout "$turn_seconds" --checkpoint "$folder/shard-$shard.checkpoint" -o "$folder/shard-$shard.json"
status=$?

# 3 is the timeout, and 137 is SIGKILL. Slurm itself requeues a job that is preempted or loses its node.
if ((status == 3 || status == 137)) && ((${SLURM_RESTART_COUNT:-0} < max_restarts)); then
  scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"
fi
exit "$status"
