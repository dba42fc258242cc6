#!/usr/bin/env bash
# Joins the results of the blocks in FOLDER, or fails and names those that are missing. Takes FOLDER MARK JOIN.AWK.
#SBATCH --job-name=sudoku-join
#SBATCH --mem=400M
#SBATCH --time=00:30:00
set -euo pipefail

cd "$1"
blocks=$(seq "$(<blocks.txt)")

missing=$(for block in $blocks; do [[ -e block-$block.out ]] || echo "$block"; done | paste -sd ' ')
if [[ -n $missing ]]; then
  echo "these blocks are not finished, and submitting again runs only them: $missing" >&2
  exit 2
fi

for block in $blocks; do
  echo "$2"
  cat "block-$block.out"
done | LC_ALL=C awk -v mark="$2" -f "$3" >results.part
mv results.part results
