/** The words by which rules in English are recognised. A clause states a rule if it matches all of its patterns. */

import type { ConstraintType } from '../../constraints/index.ts';
import type { RuleName } from '../../constraints/rules.ts';

export interface Phrase {
  /** Any one of these lists is enough. */
  readonly when: readonly (readonly RegExp[])[];
  readonly unless?: RegExp;
}

export interface LinePhrase extends Phrase {
  readonly type: ConstraintType;
  /** The words for the colour that such lines usually have. */
  readonly usual: string;
  readonly fields?: (clause: string) => Record<string, number>;
}

const NOT = /\b(?:not|no|never|cannot|non)\b|n't/;
const SUM_WORDS = /\b(?:sum|total|add)/;
const SAME = /\b(?:same|identical|equal|repeat|match)/;
const DIFFERENT = /\b(?:different|distinct|unique)\b|\bdiffer\b(?! by)/;
const LINE_WORDS = /\blines?\b/;
const NEIGHBOURS = /\b(?:adjacent|neighbou?r|orthogonal|share an edge|touch)/;
const CONSECUTIVE = /\bconsecutive\b(?! (?:digits|cells|numbers) (?:along|on) )/;
const OTHER_MARKS = /\b(?:line|cage|dot|circle|arrow|thermo|square|renban|nabner|grey|gray|shaded)/;
const ALL_DIGITS = /\b1 ?(?:-|to|through) ?\d/;
const NO_REPEAT_WORDS =
  /(?:\b(?:not|no|never|cannot|without)|n't) (?:\w+ ){0,3}(?:repe[at]|duplicate)|\b(?:distinct|different|unique)\b/;
const AT_LEAST =
  /(?:at least|minimum (?:difference )?of|>=|≥) ?(\d+)|(\d+)(?:\+(?! ?\d)| or (?:more|greater|higher|larger))/;
const ALL_GIVEN =
  /(?<!not )\ball\b[^,]*\b(?:given|shown|marked|drawn|indicated|provided)|(?<!\bno )negative constraint (?:applies|is in)/;
const NOT_ALL = /\bnot (?:\w+ )?(?:all|necessarily)|\bnot (?:be )?(?:given|shown|marked)/;

const chessMove = (piece: string): Phrase => ({
  when: [
    [new RegExp(`anti[- ]?${piece}`)],
    [new RegExp(`\\b${piece}(?:'?s)?\\b`), NOT, SAME],
    [new RegExp(`\\b${piece}(?:'?s)?\\b`), DIFFERENT],
  ],
  unless:
    /\b(?:cage|circle|line|arrow|sum|consecutive|parity|odd|even|square|shaded|only|no anti)|(?:not|n't) apply/,
});

/** Rules for the whole grid, which need no drawing. */
export const GRID_PHRASES: Readonly<Partial<Record<RuleName, Phrase>>> = {
  'anti-knight': chessMove('knight'),
  'anti-king': chessMove('king'),
  'disjoint-groups': {
    when: [
      [/disjoint/],
      [
        /same (?:\w+ )?(?:position|place|location|spot)/,
        /\b(?:box|region)/,
        /\b(?:not|no|never|cannot|different)\b|n't/,
      ],
    ],
  },
  'non-consecutive': {
    when: [[NEIGHBOURS, NOT, /consecutive/], [/^non-?consecutive(?: sudoku| rules apply)?$/]],
    unless: new RegExp(`${OTHER_MARKS.source}|diagonal|knight|king`),
  },
  'global-entropy': {
    when: [[/global entropy/], [/2x2/, /\blow\b/, /\bhigh\b/, /\b(?:every|each|any|all)\b/]],
    unless: OTHER_MARKS,
  },
  'global-modularity': {
    when: [[/global mod/], [/2x2/, /1\W{0,2}4\W{0,2}7/, /\b(?:every|each|any|all)\b/]],
    unless: OTHER_MARKS,
  },
};

/** The meanings of lines with nothing at their ends. */
export const LINE_PHRASES: readonly LinePhrase[] = [
  {
    type: 'whisper',
    usual: 'green',
    when: [[/differ|apart|\bgap\b/, AT_LEAST, /\bline|whisper/]],
    unless: /nabner|diamond|lockout|\b(?:any|no) two digits (?:anywhere )?on/,
    fields: (clause) => ({ difference: Number(AT_LEAST.exec(clause)?.slice(1).join('')) }),
  },
  { type: 'whisper', usual: 'green', when: [[/german|whisper/]], unless: /dutch|[0-46-9]/ },
  {
    type: 'whisper',
    usual: 'orange',
    when: [[/dutch whisper/]],
    unless: /\d/,
    fields: () => ({ difference: 4 }),
  },
  {
    type: 'renban',
    usual: 'purple pink',
    when: [
      [/renban/],
      [CONSECUTIVE, /any order/, /\b(?:purple|pink)/],
      [LINE_WORDS, CONSECUTIVE, /\b(?:set|order|sequence|series|string|run|group|repeat|form)/],
      [LINE_WORDS, /(?:are|be|contains?) consecutive/],
      [LINE_WORDS, /unbroken (?:run|sequence)/, /any order/],
    ],
    unless:
      /nabner|\bno (?:two|2)|(?:not|n't|never) (?:be |contain )?consecutive|non-?consecutive|\bdots?\b|\b(?:3|three) consecutive/,
  },
  { type: 'nabner', usual: 'yellow gold', when: [[/nabner/], [LINE_WORDS, /\bno 2 digits/, /consecutive/]] },
  {
    type: 'palindrome',
    usual: 'grey',
    when: [[/palindrom/], [/\breads? the same/], [/same/, /backwards?/, /forwards?/]],
  },
  {
    type: 'region-sum',
    usual: 'blue',
    when: [[/region[- ]sum|equal sum line/], [LINE_WORDS, /\b(?:box|region)/, SUM_WORDS, /\b(?:same|equal)/]],
    unless: /\barrow|\bcage/,
  },
  {
    type: 'entropic',
    usual: 'peach orange',
    when: [[/entrop/], [LINE_WORDS, /\blow\b/, /\bhigh\b/, /\b3\b/]],
    unless: /2x2|global/,
  },
  {
    type: 'modular',
    usual: 'teal',
    when: [[/modular line/], [LINE_WORDS, /1\W{0,2}4\W{0,2}7|modulo 3|mod 3/]],
    unless: /2x2|global/,
  },
  {
    type: 'modular',
    usual: 'red',
    when: [[/parity line/], [LINE_WORDS, /alternat|different parit|1 odd/, /odd|parit/]],
    fields: () => ({ modulus: 2 }),
  },
  {
    type: 'zipper',
    usual: 'lavender',
    when: [[/zipper/], [/equal distance|equidistant|same distance/, SUM_WORDS]],
  },
  {
    type: 'sum-line',
    usual: 'grey',
    when: [[LINE_WORDS, /\b(?:groups|segments|strings)\b/, /(?:sums?|add up) to \d+/]],
    unless: /\bbox/,
    fields: (clause) => ({ sum: Number(/(?:sums?|add up) to (\d+)/.exec(clause)?.[1]) }),
  },
];

/** The meanings of all other marks, and the rules that change them. */
export const MARK_PHRASES = {
  thermo: {
    when: [
      [
        /thermo|bulb/,
        /increas|ascend|ris(?:e|ing)|grow|larger|greater|higher|bigger|warmer|normal|standard|usual|apply/,
      ],
      [/^thermo(?:meter)? sudoku$/],
    ],
    unless: /decreas|descend|toward/,
  },
  slowThermo: {
    when: [
      [/slow/, /thermo/],
      [/thermo|bulb/, /stay|remain|(?:not|never|n't) decrease|or equal/],
    ],
  },
  arrow: {
    when: [
      [/arrow/, SUM_WORDS, /circle|pill|bulb|oval|base/],
      [/(?:normal|standard|usual).*arrow|^arrow sudoku$/],
    ],
    unless: /double arrow/,
  },
  doubleArrow: {
    when: [[/double arrow/], [LINE_WORDS, SUM_WORDS, /circles/, /\b(?:equal|same)/]],
    unless: /\bbox/,
  },
  between: {
    when: [[/between line/], [LINE_WORDS, /between|(?:greater|larger|higher) than/, /circle|\bends\b/]],
    unless: /\b(?:sum|total|lockout|diamond)/,
  },
  lockout: { when: [[/lockout/], [/diamond/, /between|outside|differ/]] },
  cage: {
    when: [[/cage|killer/, SUM_WORDS], [/(?:normal|standard|usual).*killer/]],
    unless: /little killer/,
  },
  cageDistinct: { when: [[/cage/, NO_REPEAT_WORDS]] },
  cageRepeats: {
    when: [
      [
        /\b(?:may|can) (?:be )?repeat(?:ed)? (?:with)?in(?:side)? (?:\w+ ){0,2}cage|cages?\b[^.]*\b(?:may|can) repeat/,
      ],
    ],
    unless: /diagonal|arrow|line/,
  },
  white: {
    when: [
      [/white|(?:hollow|open|empty) (?:\w+ )?dot/, /consecutive|differ\w* (?:\w+ ){0,3}1\b/],
      [/(?:normal|standard|usual).*kropki/],
    ],
    unless: /(?:not |non-?)consecutive|\bline/,
  },
  black: {
    when: [
      [/black|(?:filled|solid) (?:\w+ )?dot/, /ratio|double|twice|half|1:2|2:1/],
      [/(?:normal|standard|usual).*kropki/],
    ],
    unless: /[13-9]:[3-9]|[3-9]:1|triple/,
  },
  x: { when: [[/\bx(?:'?s|es)?\b/, /\b10\b/], [/(?:normal|standard|usual).*\bxv/]] },
  v: { when: [[/\bv(?:'?s)?\b/, /\b5\b/], [/(?:normal|standard|usual).*\bxv/]] },
  allWhite: {
    when: [[ALL_GIVEN, /\bdots|kropki/]],
    unless: new RegExp(
      `${NOT_ALL.source}|all (?:possible )?(?!white|dots|kropki|possible|such|the|black (?:and|&))\\w+ (?:kropki )?dots`,
    ),
  },
  allBlack: {
    when: [[ALL_GIVEN, /\bdots|kropki/]],
    unless: new RegExp(
      `${NOT_ALL.source}|all (?:possible )?(?!black|dots|kropki|possible|such|the|white (?:and|&))\\w+ (?:kropki )?dots`,
    ),
  },
  allX: { when: [[ALL_GIVEN, /\ball\b.*\b(?:x(?:'?s|es)?|xv(?:'?s)?)\b/]], unless: NOT_ALL },
  allV: { when: [[ALL_GIVEN, /\ball\b.*\bx?v(?:'?s)?\b/]], unless: NOT_ALL },
  inequality: {
    when: [
      [/inequalit|[<>]|(?:greater|less)[- ]than (?:sign|symbol)/, /smaller|lower|lesser|larger|greater/],
    ],
  },
  odd: { when: [[/circle|gr[ae]y/, /\bodd\b/]], unless: /alternat|number of|how many|count|\bsum/ },
  even: { when: [[/square/, /\beven\b/]], unless: /number of|how many|count|\bsum/ },
  quadruple: {
    when: [
      [/quad/],
      [
        /circle/,
        /appear|placed|must be in|present|contain|found|occur/,
        /surround|\b4\b|touch|adjacent|around|2x2|neighbou?r/,
      ],
    ],
    unless: /(?:not|n't|never) (?:appear|be placed)/,
  },
  countingCircles: {
    when: [[/counting circle/], [/circle/, /how many (?:\w+ )?circles|number of circles|that many circles/]],
  },
  extraRegion: {
    when: [
      [/windoku|extra region/],
      [/\b(?:grey|gray|shaded|colou?red|highlighted) (?:\w+ )?(?:region|area|box|cell|square)/, ALL_DIGITS],
    ],
  },
  diagonal: {
    when: [
      [/diagonal/, NO_REPEAT_WORDS],
      [/diagonal/, ALL_DIGITS],
      [/sudoku[- ]x|x[- ]sudoku|diagonal (?:sudoku|rules|constraint)/],
    ],
    unless: /diagonally|\bsum/,
  },
  littleKiller: { when: [[/little killer/], [/diagonal/, SUM_WORDS], [/outside/, /arrow/, SUM_WORDS]] },
  sandwich: { when: [[/sandwich/], [SUM_WORDS, /between (?:the )?(?:digits? )?1 and (?:the )?\d/]] },
  xSum: { when: [[/\bx[- ]sums?\b(?! (?:up )?to\b)/], [SUM_WORDS, /first [xn] /]] },
  skyscraper: { when: [[/skyscraper|building/, /visible|seen|\bsee\b/]], unless: /\bsum|hidden/ },
  numberedRoom: { when: [[/numbered room/]] },
} satisfies Record<string, Phrase>;

export type MarkRule = keyof typeof MARK_PHRASES;

/** Clauses that add nothing to the marks and the rules above. */
export const HARMLESS: readonly RegExp[] = [
  /\b(?:normal|standard|regular|classic|usual|irregular)\b.*\b(?:sudoku|rules)/,
  /\brow.*\bcolumn.*\b(?:box|region)/,
  /^(?:place|fill|put)\b.*\b1 ?(?:-|to|through) ?\d/,
  /\bfog|guess/,
  /(?:not|n't) (?:\w+ )?(?:overlap|cross|branch|bend)/,
  NOT_ALL,
  /\bno negative/,
  /\b(?:may|can) (?:\w+ ){0,2}repeat|repeats are (?:allowed|permitted)/,
  /^\W*(?:eg|ie|for example|so, for)\b/,
  /\bdifferent lines\b|\bany order\b|more than once|left.to.right/,
  /^\W*(?:\w+\W*){0,3}$/,
];

/**
 * Words for rules that change what the usual marks or the usual Sudoku rules mean. Any other rule that is not
 * understood can only take solutions away, so it cannot make a unique solution wrong.
 */
export const OVERRIDING =
  /sudoku rules (?:do not|don't|almost|partially|mostly)|doubler|halver|negator|tripler|multiplier|modifier|\b(?:liars?|(?:lying|lies?)(?! (?:\w+ )?(?:between|on|in|within|along|outside))|false|wrogn|wrong|fake|invalid|imposto?e?rs?)\b|schr.{1,2}dinger|\bchaos|\bcounts? (?:as|double)|\bvalue (?:of a|is|equal)|\b0 ?(?:-|to) ?\d|\b(?:except|unless|instead)\b|toroid|cipher|\bproduct|\bmultipl[yi]|\baverage|\brounded|\boff by|\b1 (?:higher|more|greater) or (?:1 )?(?:lower|less)|\b(?:rows?|columns?|box(?:es)?) (?:may|can) (?:\w+ ){0,2}repeat|\b(?:may|can) repeat (?:with)?in (?:\w+ )?(?:row|column|box)|\bsquared|\bmodulo (?!3)/;
