/** Each technique's idea: what to look for, and what follows. A hint's `ideaOf` only reminds the player of it. */

import type { LearnableTechnique } from './techniques.ts';

const nakedSet = (count: string): string =>
  `In one row, column or box, ${count} cells have only ${count} candidates between them. They will use up those digits, so no other cell there can have any of them.`;

const hiddenSet = (count: string): string =>
  `In one row, column or box, ${count} digits fit only the same ${count} cells. They will fill those cells, so every other candidate there can go.`;

const fish = (count: string): string =>
  `In ${count} rows, a digit fits only the same ${count} columns. Each row takes it in a different one of them, so the rest of those columns cannot have it. Rows and columns may swap roles.`;

const finnedFish = (count: string): string =>
  `In ${count} rows, a digit fits only the same ${count} columns, apart from extra places in one box: the fins. Either a fin holds the digit, or the rows take it in those columns. So it leaves the other cells of those columns that see every fin. Rows and columns may swap roles.`;

const sashimiFish = (count: string): string =>
  `${finnedFish(count)} It is called sashimi if the line with the fins has just one place besides them.`;

const FAR_ENDS =
  'Those two cannot both hold it, so one of the other two does, and it leaves every cell that sees both of these.';

const CHAIN_ENDS = 'So one of the two ends is true, and any candidate that clashes with both can go.';

const ALMOST_LOCKED =
  'An almost locked set is some cells of a row, column or box with one candidate more than there are cells. If it loses one digit, it holds all the others.';

const TOTAL = 'Every row, column and box adds up to 45.';

export const TECHNIQUE_IDEAS: Readonly<Record<LearnableTechnique, string>> = {
  'full-house': 'A row, column or box has just one empty cell. It gets the one digit that is missing.',
  'cage-single': "A cage has just one empty cell. It gets what the other digits leave of the cage's sum.",
  'hidden-single':
    'Pick a digit that a row, column or box lacks, and cross out the cells there that already see it. If just one cell is left, the digit goes in it.',
  'naked-single':
    'Pick an empty cell, and cross out the digits that its row, column and box already have. If just one digit is left, it goes in that cell.',
  'rule-of-45': `${TOTAL} If the cages cover some of these but for one cell (an innie), or stick out by one cell (an outie), the difference of the totals is that cell's digit.`,
  'cage-combination':
    "Only some sets of different digits make a cage's sum: two cells that add up to 4 hold 1 and 3. A candidate that no way to fill the cage uses can go.",
  constraint:
    "A variant's own rule forbids some candidates outright. On a thermometer, each cell must leave room for smaller digits before it and larger ones after it.",

  pointing:
    'In a box, all the places for a digit lie in one row or column. The box takes the digit there, so the rest of that line cannot have it.',
  claiming:
    'In a row or column, all the places for a digit lie in one box. The line takes the digit there, so the rest of that box cannot have it.',
  'cage-digit':
    'Every way to make a sum uses a certain digit. So the digit is somewhere in those cells, and leaves any cell that sees all its places there.',
  'common-peer':
    'A cage, a rule or an irregular region may let one cell see all the places that a digit has in some row, column or box. One of those places holds the digit, so that cell cannot.',
  'naked-pair': nakedSet('two'),
  'hidden-pair': hiddenSet('two'),
  'innies-and-outies': `${TOTAL} So up to four cells that the cages leave over (innies), or that stick out (outies), have a known sum, like a cage. A candidate that no way to make that sum uses can go.`,
  'law-of-leftovers':
    'In a jigsaw, some rows or columns hold the same digits as the same number of regions. Leave out the cells that they share, and what is left of the lines holds the same digits as what is left of the regions. A digit that one side cannot have leaves the other.',
  'constraint-combination':
    'List the ways to fill three or more cells of an arrow, a line or another constraint from their candidates. A candidate that none of the ways uses can go.',
  'naked-triple': `${nakedSet('three')} A cell need not have all three.`,
  'hidden-triple': `${hiddenSet('three')} A digit need not fit all three.`,

  'cage-conflict':
    'A way to make a sum is ruled out if it would leave no digit for a cell, no place for a digit, or no way to make another sum. A candidate that only such ways use can go.',
  'innie-outie-difference': `${TOTAL} So the cells that the cages leave over (innies) and those that stick out (outies) differ by a known amount. A candidate that cannot be part of that balance can go. The same holds for the sum of five or six innies or outies.`,
  'sum-clash':
    'Suppose that a cell near a cage holds one of its candidates. If the cells that see it are then left with no way to make their sum, that candidate can go.',
  'constraint-clash':
    'Look at a whole line, cage or run of dots at once, and at the ways to fill it. A candidate on it or near it can go if it agrees with none of them. Most often they all use one digit, which then leaves the cells that see all its places.',
  'common-conflict':
    'Take the candidates of one cell, or the places of one digit in a row, column or box. One of them is true. A candidate that conflicts with each of them, by seeing it or through a constraint, can go.',
  'equal-cells':
    "A cell's digit must also come in each other row, column and box. If just one cell there could repeat it, the two cells are equal, and each loses the candidates that the other lacks.",
  'naked-quad': `${nakedSet('four')} A cell need not have all four.`,
  'hidden-quad': `${hiddenSet('four')} A digit need not fit all four.`,
  'x-wing': fish('two'),
  'remote-pair':
    'Cells with the same two candidates form a chain, each seeing the next, so the two digits take turns along it. With an even number of cells the ends differ, and both digits leave every cell that sees both ends.',
  skyscraper: `A digit has just two places in each of two parallel lines, and one place of each is level with the other. ${FAR_ENDS}`,
  'two-string-kite': `A digit has just two places in a row and two in a column, and one place of each lies in the same box. ${FAR_ENDS}`,
  'simple-colouring':
    'Where a digit has just two places in a row, column or box, give them opposite colours, and go on from there. One colour is true throughout. So the digit leaves a cell that sees both colours (a trap), and every cell of a colour that sees itself (a wrap).',
  'turbot-fish': `A digit has just two places in a line and two in a box, and one place of each sees the other. ${FAR_ENDS}`,
  'xy-wing':
    'A cell with the candidates x and y, the pivot, sees one cell with x and z and another with y and z. Whichever digit the pivot takes, one of the two is z. So z leaves every cell that sees both.',
  swordfish: `${fish('three')} A row need not have all three places.`,
  'unique-rectangle':
    'If four cells in two rows, two columns and two boxes ended up with just two digits, these could swap, and the puzzle would have two solutions. It has one, so any candidate that would bring this about can go. Most often three corners have only the pair, and the fourth loses both digits.',
  bug: 'If every empty cell had two candidates, and every candidate two places in each row, column and box, the puzzle could not have exactly one solution. So where only a few extra candidates prevent this, one of them is true.',
  'avoidable-rectangle':
    'If four cells in two rows, two columns and two boxes, none of them a clue, ended up with just two digits, these could swap, and the puzzle would have two solutions. Once you have filled two or three such cells, any candidate that would complete the rectangle can go.',
  'xyz-wing':
    'A cell with the candidates x, y and z sees one cell with x and z and another with y and z. One of the three is z, so z leaves every cell that sees them all.',
  'w-wing':
    'Two cells have only the candidates x and z. Some row, column or box has just two places for x, and each of the cells sees one. So they cannot both be x, and z leaves every cell that sees both.',
  'finned-x-wing': finnedFish('two'),
  'sashimi-x-wing': sashimiFish('two'),
  'empty-rectangle':
    "In a box, a digit fits only one row and one column. Elsewhere a line has just two places for it, one of them on that row or column. Either the line's other place holds the digit, or the box takes it in its other arm. So it leaves the cell that sees both.",
  'hidden-rectangle':
    'Four cells in two rows, two columns and two boxes must not end up with just x and y, or the puzzle would have two solutions. One corner has only x and y, and in both lines of the opposite corner x fits only the rectangle. That corner cannot be y.',
  'unique-loop':
    'Six or more cells form a loop, with two in each row, column and box that it enters. If they ended up with just two digits these could swap, and the puzzle would have two solutions. Any candidate that would bring this about can go.',
  jellyfish: `${fish('four')} A row need not have all four places.`,

  'combined-sum': `${TOTAL} Take away the arrows, cages and other sums that lie there, and an equation of a few cells is left. A candidate that cannot be part of it can go.`,
  'digit-count':
    'Pick some digits, such as the odd ones, the low ones or just 1 and 2. A row, column or box has each once. Count how many of them its cages, lines and dots must take: the other cells get only what is left.',
  'sum-bounds':
    'Add up some arrows, cages, diagonals or houses. Cells that see each other differ, so three of them make at least 6 and at most 24. If such extremes leave little to spare, a candidate that would take more can go.',
  'set-equivalence':
    'Any four columns hold the same digits as any four rows or boxes. Leave out the cells that they share, and two sets of cells with the same digits remain. If one set has just enough room for the digits that stand in the other, it needs all of that room.',
  'constraint-chain': `A constraint links candidates too: a 3 on a whisper line excludes a 7 beside it, and a renban of five cells has a 5 somewhere. A chain takes such links like any others, and may treat several candidates of a cell as one. ${CHAIN_ENDS}`,
  'multi-colouring':
    'Colour two separate chains of places for one digit, as in simple colouring. If a colour of one sees a colour of the other, they cannot both be true, so one of their opposites is. The digit leaves every cell that sees both opposites, and any colour that sees both colours of the other chain.',
  'finned-swordfish': finnedFish('three'),
  'sashimi-swordfish': sashimiFish('three'),
  'sue-de-coq':
    'Two or three cells where a line meets a box have at least two candidates more than they need. Other cells of the line take up some of these, and other cells of the box take up different ones, until there are as many cells as digits. Each digit is then used once, and leaves every cell that sees all its places among them.',
  'wxyz-wing':
    'Three cells that see each other have four candidates between them. A fourth cell has only two of these, x and z, and sees every x among the three. Either it is z, or it is x and the three must hold z. So z leaves every cell that sees all its places among the four.',
  'finned-jellyfish': finnedFish('four'),
  'sashimi-jellyfish': sashimiFish('four'),
  'x-chain': `Follow one digit. If it is not in the first cell, it is in the only other place of some row, column or box; so it is not in a cell that sees that one; and so on, ending on a place that holds it. ${CHAIN_ENDS}`,
  'xy-chain':
    'Cells with two candidates form a chain, each seeing the next. If the first is not z, it is its other digit, which decides the second, and so on until the last is z. So z leaves every cell that sees both ends.',
  'alternating-chain': `Two candidates have a strong link if one at least is true, as when they are the only two of a cell. They have a weak link if one at most is. A chain takes the two kinds in turn, and starts and ends with a strong link. ${CHAIN_ENDS}`,
  'grouped-chain': `In an alternating chain, two or three places for a digit where a line meets a box can count as one candidate: the digit is somewhere in that group. Strong and weak links take turns as before. ${CHAIN_ENDS}`,
  'als-xz': `${ALMOST_LOCKED} Take two such sets in which every x of one sees every x of the other. One of them must lose x, so any other digit z that both have leaves every cell that sees all its places in both.`,
  'als-xy-wing': `${ALMOST_LOCKED} A middle set cannot share x with a second set, nor y with a third. It holds x or y, so one of the other two loses a digit. A digit z that both have leaves every cell that sees all its places in both.`,
  'als-chain': `${ALMOST_LOCKED} That is a strong link between any two of its digits, which an alternating chain can use like any other. ${CHAIN_ENDS}`,

  'forcing-net':
    'When no pattern is left in a variant, suppose one candidate, and go on with singles, sums and rules. If that reaches a dead end, the candidate can go.',
  nishio:
    'Suppose that a digit is in a certain cell, and follow that digit alone: cross out the cells that see it, and place it wherever it has one place left. If some row, column or box is left without a place for it, the supposition was wrong.',
  'cell-forcing-chain':
    'Follow a chain from each candidate of one cell. One of them is true, so whatever all the chains lead to is true.',
  'house-forcing-chain':
    'Follow a chain from each place that a digit has in one row, column or box. One of them holds it, so whatever all the chains lead to is true.',
  'dynamic-forcing-chain':
    'Suppose a candidate true or false, and follow all that it forces, with each step free to use several earlier ones. A contradiction disproves the supposition, and a result that all the alternatives share is true.',
};
