#!/usr/bin/env bash
# Runs a command on a large file of one-line puzzles, in blocks under GNU parallel, and prints the results in order.
#
#   solve-sudoku.sh FILE [COMMAND] [OPTION...]       for example: solve-sudoku.sh data.csv rate -f csv --keep
#
# Without a COMMAND it solves, and prints one line for each puzzle.
# One machine has no need of this, since `solve` uses all its cores. For several: PARALLEL='--sshloginfile hosts'
# The status is not 0 if any block's was. Line numbers and indexes count from the start of their block.
set -euo pipefail

if (($# < 1)); then
  echo "usage: $0 FILE [COMMAND] [OPTION...]" >&2
  exit 2
fi
file=$1
shift
scripts=$(dirname "$0")
source "$scripts/../sudoku-command.sh" "$@"

size=${BLOCK_SIZE:-10M}

LC_ALL=C awk -v size="$size" -v mark="$mark" -f "$scripts/blocks.awk" <"$file" |
  parallel --quote --pipe --recstart "$mark" --max-replace-args 1 --block "2*$size" --keep-order \
    sh -c 'echo "$0" && exec "$@"' "$mark" "${command[@]}" --threads 1 |
  LC_ALL=C awk -v mark="$mark" -f "$scripts/join.awk"
