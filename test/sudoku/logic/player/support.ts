/** Checks the player's steps as a reader would: each in the position that the shortened path has reached. */

import assert from 'node:assert/strict';
import { Deadline } from '../../../../src/runtime/deadline.ts';
import { finish } from '../../../../src/runtime/pausable.ts';
import { followsRules } from '../../../../src/sudoku/logic/player/step.ts';
import { explainEntry } from '../../../../src/sudoku/tutor/tutor.ts';
import { stepRecord } from '../../../../src/sudoku/tutor/words/step-text.ts';
import { checkEvidence } from '../techniques/evidence.ts';

const within = (some, all) => some.every((item) => all.includes(item));
const cellsOf = (houses) => houses.flatMap(({ cells }) => cells);
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const digitsOf = (cells, grid) => [...new Set(cells.flatMap(grid.digits))];

/** The steps of the whole explanation, each held against the solution and against its own evidence. */
export function checkedPath(puzzle) {
  const { result } = finish(
    explainEntry({ kind: 'puzzle', line: 1, puzzle }, { style: 'player' }, Deadline.never),
  );
  for (const moment of result.moments) {
    const { move, position } = moment;
    const { text } = stepRecord(moment, puzzle);
    assert.doesNotMatch(text, /undefined|NaN|Infinity| \.|\(\)/);
    for (const { cell, digit } of [...move.placements, ...move.eliminations])
      assert(position.has(cell, digit), text);
    for (const { cell, digit } of move.placements) assert.equal(result.solution[cell], digit, text);
    for (const { cell, digit } of move.eliminations) assert.notEqual(result.solution[cell], digit, text);
    const before = position.copy();
    for (const support of move.supports ?? []) {
      if (support.evidence.kind === 'sum') checkEvidence(support, position, CHECKS);
      before.apply(support);
    }
    const own = move.supports ? { ...move, eliminations: [] } : move;
    if (!AGAINST_SOLUTION_ONLY.includes(move.evidence.kind) && !joinsConstraints(move))
      checkEvidence(own, before, CHECKS);
  }
  const moves = result.moments.map(({ move }) => move);
  assert.equal(
    moves.flatMap(({ placements }) => placements).length,
    puzzle.clues.filter((clue) => !clue).length,
  );
  return moves;
}

const AGAINST_SOLUTION_ONLY = ['trial', 'forcing-net', 'constraint', 'leftovers', 'rectangle', 'unique-loop'];

/** The steps that `links.test.ts` holds against their grounds. */
const joinsConstraints = ({ evidence }) =>
  evidence.kind === 'inference-chain'
    ? followsRules(evidence)
    : ['rule', 'common-conflict', 'equal-cells', 'digit-count', 'combined-sum', 'set-equivalence'].includes(
        evidence.kind,
      );

/** Whether two nodes of a chain cannot both be true. */
const clash = (one, other, grid) =>
  one.digit === other.digit
    ? one.cells.every((cell) => grid.seesAll(cell, other.cells))
    : new Set([...one.cells, ...other.cells]).size === 1;

/** Every way to fill the cells in which those that see each other differ. */
function fillings([cell, ...later], grid) {
  if (cell === undefined) return [[]];
  return fillings(later, grid).flatMap((rest) =>
    grid
      .digits(cell)
      .filter((digit) => later.every((other, at) => rest[at] !== digit || !grid.seesAll(cell, [other])))
      .map((digit) => [digit, ...rest]),
  );
}

const CHECKS = {
  'finned-fish'({ digit, bases, covers, cells, fins }, grid) {
    assert(bases.length === covers.length && within(cells, cellsOf(covers)));
    assert(
      within(
        bases.flatMap((base) => grid.places(base, digit)),
        [...cells, ...fins],
      ),
    );
    return (it) =>
      it.digit === digit &&
      cellsOf(covers).includes(it.cell) &&
      !cellsOf(bases).includes(it.cell) &&
      grid.seesAll(it.cell, fins);
  },

  colouring({ rule, digit, clusters, contacts }, grid) {
    for (const { colours, pairs } of clusters) {
      for (const { house, cells } of pairs) {
        assert(within(grid.places(house, digit), cells));
        assert.notEqual(colours[0].includes(cells[0]), colours[0].includes(cells[1]));
      }
    }
    for (const [one, other] of contacts)
      assert(clusters[0].colours[0].includes(one) && grid.seesAll(one, [other]));
    const seen = { trap: clusters[0].colours, bridge: clusters.map(({ colours }) => colours[1]) }[rule];
    return ({ cell }) =>
      seen?.every((colour) => colour.some((other) => grid.seesAll(cell, [other]))) ??
      clusters[0].colours[0].includes(cell);
  },

  'sue-de-coq'({ core, lineCells, blockCells }, grid) {
    const cells = [...core, ...lineCells, ...blockCells];
    const ways = fillings(cells, grid);
    return (it) =>
      ways.every((way) => cells.some((cell, at) => way[at] === it.digit && grid.seesAll(it.cell, [cell])));
  },

  'inference-chain'({ links, loop }, grid, { technique }) {
    const holders = (cells, digit) => cells.filter((cell) => grid.digits(cell).includes(digit));
    for (const [at, { from, to, within: place }] of links.entries()) {
      if (place.house) assert(within(grid.places(place.house, from.digit), [...from.cells, ...to.cells]));
      else {
        assert.equal(digitsOf(place.cells, grid).length, place.cells.length + 1);
        for (const end of [from, to]) assert.deepEqual(holders(place.cells, end.digit), end.cells);
      }
      if (at > 0 || loop) assert(clash(links.at(at - 1).to, from, grid));
    }
    const pairs = loop
      ? links.map(({ from }, at) => [links.at(at - 1).to, from])
      : [[links[0].from, links.at(-1).to]];
    if (technique === 'remote-pair') pairs.push([links[0].to, links.at(-1).from]);
    const sets = loop ? links.filter((link) => link.within.cells) : [];
    const locked = sets.flatMap(({ from, to, within: { cells } }) =>
      digitsOf(cells, grid)
        .filter((digit) => digit !== from.digit && digit !== to.digit)
        .map((digit) => [{ digit, cells: holders(cells, digit) }]),
    );
    return ({ cell, digit }) =>
      [...pairs, ...locked].some((nodes) =>
        nodes.every((node) => clash({ digit, cells: [cell] }, node, grid)),
      );
  },

  sum({ sum: { added, subtracted, total }, struck = [] }, grid) {
    const cells = [...added, ...subtracted];
    const ways = fillings(cells, grid)
      .filter((way) => sumOf(way.slice(0, added.length)) - sumOf(way.slice(added.length)) === total)
      .filter((way) => !struck.some(({ digits }) => within(way, digits)));
    assert.notDeepEqual(ways, []);
    return (it) =>
      ways.every((way) =>
        cells.some((cell, at) =>
          cell === it.cell ? way[at] !== it.digit : way[at] === it.digit && grid.seesAll(it.cell, [cell]),
        ),
      );
  },

  'common-peer':
    ({ house, digit }, grid) =>
    (it) =>
      it.digit === digit && grid.seesAll(it.cell, grid.places(house, digit)),
};
