# Cuts a file of one-line puzzles into blocks of about `size` bytes, such as 10M, that each mean what they meant in
# the file. A block starts with the line `mark`, and then the header lines that still hold.

BEGIN {
  limit = size * 1024 ^ index("kmg", tolower(substr(size, length(size))))
  for (cell = 0; cell < 16; cell++) puzzle = puzzle "[-0-9A-Za-z.*_?]"
  print mark
}

NR == 1 { sub(/^\357\273\277/, "") }

# Only after a puzzle: a header such as `# cages:` must stay with the puzzle below it.
bytes >= limit && after_puzzle && !is_in_quotes {
  opening = mark "\n" (columns == "" ? "" : columns "\n")
  for (at = 1; at <= count; at++) opening = opening headers[at] "\n"
  bytes = 0
}

{
  bytes += length($0) + 1
  is_comment = !is_in_quotes && /^[ \t]*(#|%|\/\/)/
  after_puzzle = is_in_quotes ? after_puzzle : !is_comment && $0 ~ puzzle
  # A field of a table may go on over several lines.
  if (columns != "" && !is_comment && gsub(/"/, "&") % 2 == 1) is_in_quotes = !is_in_quotes

  # A new block waits for its first puzzle, since one without any would be an error.
  if (opening == "") print
  else held = held $0 "\n"
  if (opening != "" && after_puzzle) {
    printf "%s%s", opening, held
    opening = held = ""
  }
}

END { printf "%s", held }

# The names of a table's columns.
!has_begun && !is_comment && NF {
  has_begun = 1
  if (/[,;\t]/ && !/[0-9.][0-9.][0-9.]/) {
    columns = $0
    after_puzzle = 0
  }
}

# Headers that hold until they are changed. Only `solve` can tell one from a comment that starts with the same word,
# so each different line is kept, in the order in which they were last seen.
is_comment && is_lasting(tolower($0)) {
  kept = 0
  for (at = 1; at <= count; at++) if (headers[at] != $0) headers[++kept] = headers[at]
  count = kept + 1
  headers[count] = $0
}

# Such as `# rules: diagonal`, `// anti-knight = yes` or `# constraints: anti king`, but not `# constraint: odd r1c1`.
function is_lasting(line) {
  sub(/^[^a-z]+/, "", line)
  sub(/["']?[ \t]*[:=][ \t]*/, ":", line)
  sub(/[ \t\r]+$/, "", line)
  return line ~ /^(rules?|ruleset|variants?|type|box|boxes|symbols):/ ||
    line ~ /^[^:]*:(yes|true|on|both|1|no|none|false|off|0)$/ ||
    line ~ /^constraint(s:|:.*[ ,])/ && line !~ /[0-9={]/
}
