#!/usr/bin/env bash
# Runs a command on a large file of one-line puzzles as a Slurm job array, then joins the results into FOLDER/results.
#
#   submit-sudoku.sh FOLDER BLOCKS FILE [COMMAND] [OPTION...]
#   for example: submit-sudoku.sh rated 500 data.csv rate --full -f csv --keep
#
# Without a COMMAND it solves. The file is cut into at most BLOCKS blocks, each of which must fit into one job's time.
# FOLDER and this script's folder must be on a file system that all nodes share, and `solve` on their PATH and on this
# machine's. Choose partition, account and time limit with Slurm's SBATCH_* variables.
# Run it again after any failure: no finished block is repeated.
set -euo pipefail

if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 FOLDER BLOCKS FILE [COMMAND] [OPTION...]" >&2
  exit 2
fi
folder=$1 most_blocks=$2 file=$3
shift 3
scripts=$(cd "$(dirname "$0")" && pwd)
source "$scripts/../sudoku-command.sh" "$@"

job="$(cksum <"$file") $most_blocks ${command[*]}"
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)

if [[ -e $folder/job.txt ]]; then
  [[ $(<"$folder/job.txt") == "$job" ]] || refuse "$folder holds another job"
else
  size=$(($(wc -c <"$file") / most_blocks + 1))
  LC_ALL=C awk -v size="$size" -v mark="$mark" -f "$scripts/../parallel/blocks.awk" <"$file" |
    FOLDER=$folder LC_ALL=C awk -v mark="$mark" '
      $0 == mark { close(path); path = ENVIRON["FOLDER"] "/block-" ++blocks ".in" }
      { print > path }
      END { print blocks }' >"$folder/blocks.txt"
  # Last, so that a cut that was interrupted is made again.
  echo "$job" >"$folder/job.txt"
fi

blocks=$(<"$folder/blocks.txt")
# As ranges, such as 1-7,9. Slurm takes 4,096 bytes of them, so a longer list becomes the one range that spans it: a
# block that is finished ends at once.
unfinished=$(for block in $(seq "$blocks"); do [[ -e $folder/block-$block.out ]] || echo "$block"; done | awk '
  function range(from, to) { return from == to ? from : from "-" to }
  NR == 1 { first = start = $1 }
  NR > 1 && $1 > last + 1 { list = list range(start, last) ","; start = $1 }
  { last = $1 }
  END { if (NR) print (length(list) < 4000 ? list range(start, last) : range(first, last)) }')

array=
if [[ -n $unfinished ]]; then
  array=$(sbatch --parsable --array="$unfinished" --output="$folder/block-%a.log" \
    "$scripts/block.sbatch" "$folder" "${command[@]}")
  array=${array%%;*}
fi
# `afterany`, so that a block that failed for good is named in join.log, and the join is not left waiting.
join=$(sbatch --parsable ${array:+--dependency="afterany:$array"} --output="$folder/join.log" \
  "$scripts/join.sbatch" "$folder" "$mark" "$scripts/../parallel/join.awk")
echo "${array:+blocks: job $array, }join: job ${join%%;*}"
