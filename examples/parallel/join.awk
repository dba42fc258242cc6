# Joins the results of blocks, each of which follows the line `mark`, into what one run would have written: with the
# names of a table's columns once, and with no header line left in force for a block that does not repeat it.

BEGIN {
  count = split("rules box symbols", names)
  reset["rules"] = "# rules: none"
  reset["box"] = "# box: default"
  reset["symbols"] = "# symbols: default"
  for (name in reset) standing[name] = reset[name]
}

# Ours, or one that `filter` has kept. It has no cells in it, and unlike a sentence, a delimiter without a space after it.
function is_table_header() {
  return !/^[{[#]/ && /[,;\t]([^ ]|$)/ && !/[0-9.][0-9.][0-9.]/
}

$0 == mark {
  for (name in reset) wanted[name] = reset[name]
  is_first_line = is_at_start = 1
  next
}

is_first_line {
  is_first_line = 0
  if (columns != "" && $0 == columns) next
  if (columns == "" && is_table_header()) {
    print (columns = $0)
    next
  }
  if (columns != "" && is_table_header()) has_other_columns = 1
  # Boards stand a blank line apart.
  if (has_blank_lines) print ""
}

/^# (rules|box|symbols): / {
  name = substr($2, 1, length($2) - 1)
  if (is_at_start) {
    wanted[name] = $0
    next
  }
  standing[name] = $0
}

is_at_start {
  for (at = 1; at <= count; at++) {
    if (wanted[names[at]] != standing[names[at]]) print (standing[names[at]] = wanted[names[at]])
  }
  is_at_start = 0
}

{
  print
  if ($0 == "" && columns == "") has_blank_lines = 1
}

END {
  if (has_other_columns) {
    print "the blocks have different columns, so they make no single table; use --format json" > "/dev/stderr"
    exit 2
  }
}
