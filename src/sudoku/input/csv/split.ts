/**
 * The fields of one record, quoted as in RFC 4180. Quotes that do not enclose a whole field are text, as in `5" disk`.
 * Returns `undefined` if a quote is left open. The CSV libraries that tell these apart need Node's `Buffer`, or weigh
 * a quarter of the whole reader.
 */
export function splitRecord(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  const fields: string[] = [];
  for (let start = 0; start <= text.length; ) {
    const closing = text[start] === '"' ? closingQuote(text, start) : start - 1;
    if (closing === undefined) return undefined;
    const next = text.indexOf(delimiter, closing + 1);
    const end = next < 0 ? text.length : next;
    const isQuoted = closing > start && closing === end - 1;
    fields.push(isQuoted ? text.slice(start + 1, closing).replaceAll('""', '"') : text.slice(start, end));
    start = end + 1;
  }
  return fields;
}

function closingQuote(text: string, opening: number): number | undefined {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at < 0 ? undefined : at;
}
