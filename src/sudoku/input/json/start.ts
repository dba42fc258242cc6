/** What source code puts before a literal: `const board = `, `grid = np.array(`. */
const PREAMBLE = /^\s*(?:[a-z_][\w [\].:<>]{0,60}=\s*(?:new [\w[\]]+ ?)?)?(?:[a-z][\w.]{0,20}\((?=\[))?/i;

const OPENING =
  /^(?:\[\s*(?:$|[[{("'“‘\d-]|\/[/*]|null|None|NaN|nan|\])|\{\s*(?:$|[{}"'“‘\d]|\/[/*]|\w+\s*:)|\(\s*[([]\s*\d)/;

/** The line from its first bracket on, if it starts a JSON value or a literal of Python or JavaScript. */
export function documentStart(text: string): string | undefined {
  if (!/[[{(]/.test(text)) return undefined;
  const rest = text.replace(PREAMBLE, '');
  return OPENING.test(rest) ? rest : undefined;
}
