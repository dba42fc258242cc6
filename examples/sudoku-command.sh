# Sourced by the Sudoku recipes with [COMMAND] [OPTION...]. Sets the array `command` to what each block is given to,
# and ends the recipe if that could not work in blocks.

refuse() {
  echo "$0: $1" >&2
  exit 2
}

case ${1:--} in
  -*) command=(solve sudoku --format line "$@") ;;
  generate | print | play) refuse "$1 does not give one result for each puzzle" ;;
  *) command=(solve sudoku "$@") ;;
esac

for argument in "$@"; do
  case $argument in
    --distinct) refuse "--distinct must see the whole file: run solve sudoku filter --distinct on it first" ;;
    svg | html | -fsvg | -fhtml | --format=svg | --format=html) refuse "pictures and pages cannot be joined" ;;
    -o* | --output | --output=*) refuse "every block would write to the same file, so leave out $argument" ;;
  esac
done

# Catches a bad option before it fails in every block. With good ones, all that is wrong is the empty input.
complaint=$("${command[@]}" </dev/null 2>&1) || true
[[ $complaint == *'found no puzzle'* ]] || refuse "$complaint"

# What the scripts put before each block, and before its results.
mark='# start of a block'
