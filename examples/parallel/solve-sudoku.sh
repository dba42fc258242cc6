#!/usr/bin/env bash
# Solves a large file of one-line puzzles in blocks under GNU parallel, and prints one line for each, in order.
#
#   solve-sudoku.sh FILE [OPTION...]       for example: solve-sudoku.sh puzzles.txt --count > counts.txt
#
# One machine has no need of this, since `solve` uses all its cores. For several: PARALLEL='--sshloginfile hosts'
# The status is not 0 if any block's was. Line numbers in messages count from the start of their block.
set -euo pipefail

if (($# < 1)); then
  echo "usage: $0 FILE [OPTION...]" >&2
  exit 2
fi
file=$1
shift

size=${BLOCK_SIZE:-10M}
mark='# start of a block'

LC_ALL=C awk -v size="$size" -v mark="$mark" -f "$(dirname "$0")/blocks.awk" <"$file" |
  parallel --quote --pipe --recstart "$mark" --max-replace-args 1 --block "2*$size" --keep-order \
    solve sudoku --format line --threads 1 "$@"
