/** Checks that a step's evidence is true of its position and proves what it concludes, as a reader would. */

import assert from 'node:assert/strict';
import { digitsIn } from '../../../../src/sudoku/model/puzzle.ts';

const name = ({ cell, digit }) => `${cell}:${digit}`;
const within = (some, all) => some.every((item) => all.includes(item));
const cellsOf = (houses) => houses.flatMap(({ cells }) => cells);

export function checkEvidence(step, position, furtherChecks = {}) {
  const { peers } = position.board.geometry;
  const grid = {
    digits: (cell) => digitsIn(position.candidates[cell]),
    places: (house, digit) => house.cells.filter((cell) => position.has(cell, digit)),
    seesAll: (cell, others) => within(others, peers[cell]),
    position,
  };
  const { evidence, placements, eliminations } = step;
  const { direct } = evidence;
  if (direct) {
    const [{ cell, digit }] = placements;
    const ruledOut = direct.ruledOut.map((other) => other.cell);
    assert(within(grid.places(direct.house, digit), [cell, ...ruledOut]), step.technique);
  }
  const removes = (furtherChecks[evidence.kind] ?? CHECKS[evidence.kind])(evidence, grid, step);
  for (const candidate of direct?.ruledOut ?? eliminations) {
    assert(removes(candidate), `${step.technique} does not account for ${name(candidate)}`);
  }
}

/** Each asserts its pattern, and returns a test of the candidates that the pattern removes. */
const CHECKS = {
  'full-house': ({ house }, grid) =>
    assert.equal(house.cells.filter((cell) => grid.digits(cell).length).length, 1),
  'hidden-single': ({ house }, grid, { placements: [{ cell, digit }] }) =>
    assert.deepEqual(grid.places(house, digit), [cell]),
  'naked-single': (_, grid, { placements: [{ cell, digit }] }) =>
    assert.deepEqual(grid.digits(cell), [digit]),

  cage({ cells, remainder, combinations }) {
    for (const digits of combinations)
      assert.equal(
        digits.reduce((a, b) => a + b),
        remainder,
      );
    return ({ cell }) => cells.includes(cell);
  },

  intersection: ({ digit, base, cover, cells }, grid) =>
    CHECKS.fish({ digit, bases: [base], covers: [cover], cells }, grid),

  fish({ digit, bases, covers, cells }, grid) {
    assert.equal(bases.length, covers.length);
    assert.deepEqual(
      bases.flatMap((base) => grid.places(base, digit)),
      cells,
    );
    assert(within(cells, cellsOf(covers)));
    return (it) => it.digit === digit && cellsOf(covers).includes(it.cell) && !cells.includes(it.cell);
  },

  /** `roof` is the cells of a uniqueness pattern that count as one more member. */
  'naked-set'({ house, cells, digits }, grid, _, roof = []) {
    assert.equal(cells.length + Math.sign(roof.length), digits.length);
    assert(within([...cells, ...roof], house.cells) && within(cells.flatMap(grid.digits), digits));
    return ({ cell, digit }) =>
      digits.includes(digit) && house.cells.includes(cell) && ![...cells, ...roof].includes(cell);
  },

  'hidden-set'({ house, cells, digits }, grid, _, roof = []) {
    assert.equal(cells.length + Math.sign(roof.length), digits.length);
    assert(
      within(
        digits.flatMap((digit) => grid.places(house, digit)),
        [...cells, ...roof],
      ),
    );
    return ({ cell, digit }) => cells.includes(cell) && !digits.includes(digit);
  },

  'strong-links'({ digit, links, joints }, grid) {
    for (const { house, from, to } of links) assert(within(grid.places(house, digit), [...from, ...to]));
    for (const [at, joint] of joints.entries())
      assert(within([...links[at].to, ...links[at + 1].from], joint.cells));
    return (it) => it.digit === digit && grid.seesAll(it.cell, [...links[0].from, ...links.at(-1).to]);
  },

  wing({ pivot, pincers, digit }, grid) {
    const others = pincers.flatMap(grid.digits).filter((other) => other !== digit);
    assert(
      grid.seesAll(pivot, pincers) && others.length === 2 && within(grid.digits(pivot), [...others, digit]),
    );
    const holders = [pivot, ...pincers].filter((cell) => grid.digits(cell).includes(digit));
    return (it) => it.digit === digit && grid.seesAll(it.cell, holders);
  },

  'set-wing'({ cells, digits, wing, link, digit, doublyLinked }, grid) {
    const holders = (some, wanted) => some.filter((cell) => grid.digits(cell).includes(wanted));
    assert(digits.length === cells.length + 1 && within(cells.flatMap(grid.digits), digits));
    assert(within(grid.digits(wing), [link, digit]) && grid.seesAll(wing, holders(cells, link)));
    assert.equal(grid.seesAll(wing, holders(cells, digit)), doublyLinked);
    return (it) =>
      (doublyLinked || it.digit === digit) && grid.seesAll(it.cell, holders([...cells, wing], it.digit));
  },

  'unique-loop'(evidence, grid) {
    const { cells, digits, extras } = evidence;
    for (const [at, cell] of cells.entries()) {
      const own = extras.filter((extra) => extra.cell === cell).map(({ digit }) => digit);
      assert.deepEqual(new Set(grid.digits(cell)), new Set([...digits, ...own]));
      assert(grid.seesAll(cell, [cells.at(at - 1)]));
    }
    return escapeRemoves(evidence, grid);
  },

  bug(evidence, grid) {
    const extras = evidence.extras.map(name);
    for (const cell of grid.position.grid.keys()) {
      assert(
        [0, 2].includes(grid.digits(cell).filter((digit) => !extras.includes(name({ cell, digit }))).length),
      );
    }
    return escapeRemoves(evidence, grid);
  },

  'aligned-exclusion'({ cells, struck }, grid) {
    for (const { digits, witness } of struck) {
      if (witness === undefined) assert(new Set(digits).size < digits.length);
      else assert(grid.seesAll(witness, cells) && within(grid.digits(witness), digits));
    }
    return ({ cell, digit }) => {
      const ways = cells.reduce(
        (count, other) => count * (other === cell ? 1 : grid.digits(other).length),
        1,
      );
      return struck.filter(({ digits }) => digits[cells.indexOf(cell)] === digit).length === ways;
    };
  },

  chain({ proof }, grid, step) {
    checkProof(proof, grid);
    assert(isOpposite(proof[0], proof.at(-1)));
    return concludes(step, proof.at(-1));
  },

  cycle({ proof }, grid) {
    checkProof(proof, grid);
    assert(name(proof[0]) === name(proof.at(-1)) && proof[0].on && proof.at(-1).on);
    return ({ cell, digit }) =>
      [true, false].every((on) =>
        proof.some((it) => it.on === on && it.digit === digit && grid.seesAll(cell, [it.cell])),
      );
  },

  forcing({ cases, branches }, grid, step) {
    for (const proof of branches) checkProof(proof, grid);
    const [starts, ends] = [0, -1].map((at) => branches.map((proof) => proof.at(at)));
    if (cases.kind === 'contradiction') {
      assert(isOpposite(...ends));
      assert.deepEqual(...starts);
      return concludes(step, { ...starts[0], on: !starts[0].on });
    }
    if (cases.kind === 'double') assert(isOpposite(...starts));
    else assert.deepEqual(starts.filter(({ on }) => on).map(name), groupOf(cases, cases, grid).map(name));
    assert(ends.every((end) => name(end) === name(ends[0]) && end.on === ends[0].on));
    return concludes(step, ends[0]);
  },
};

function escapeRemoves({ extras, escape: way }, grid) {
  const roof = [...new Set(extras.map(({ cell }) => cell))];
  if (way.type === 2)
    return (it) => extras.every(({ digit }) => digit === it.digit) && grid.seesAll(it.cell, roof);
  if (way.type === 3) return CHECKS[way.subset.kind](way.subset, grid, undefined, roof);
  if (way.type === 4) assert(within(grid.places(way.house, way.digit), roof));
  assert.equal(roof.length, way.type === 1 ? 1 : 2);
  return (it) => roof.includes(it.cell) && it.digit !== way.digit && !extras.map(name).includes(name(it));
}

const isOpposite = (one, other) => name(one) === name(other) && one.on !== other.on;

function concludes({ placements }, statement) {
  assert.deepEqual(placements.map(name), statement.on ? [name(statement)] : []);
  return (candidate) => name(candidate) === name(statement);
}

const groupOf = ({ kind, house }, { cell, digit }, grid) =>
  kind === 'cell'
    ? grid.digits(cell).map((other) => ({ cell, digit: other }))
    : grid.places(house, digit).map((other) => ({ cell: other, digit }));

/** A pattern or an inner chain as a step. A chain may put an inference off by placing another digit in its cell. */
function stepFor({ technique, pattern, chain }, inference) {
  const removing = { technique, evidence: pattern ?? chain, placements: [], eliminations: [inference] };
  if (pattern || chain.kind === 'cycle') return removing;
  const proof = chain.proof ?? chain.branches[0];
  const proved = chain.cases?.kind === 'contradiction' ? { ...proof[0], on: !proof[0].on } : proof.at(-1);
  if (!proved.on) return removing;
  assert(proved.cell === inference.cell && proved.digit !== inference.digit);
  return { ...removing, placements: [proved], eliminations: [] };
}

function checkProof(proof, grid) {
  for (const [at, inference] of proof.entries()) {
    const { reason, on, cell, digit } = inference;
    const premises = inference.premises.map((earlier) => proof.slice(0, at)[earlier]);
    assert.equal(reason.kind === 'assumption', at === 0);
    assert(grid.digits(cell).includes(digit));
    if (at === 0) continue;
    const isLemma = reason.kind === 'pattern' || reason.kind === 'chain';
    assert(premises.every((premise) => premise.on === (!on && !isLemma)));
    if (isLemma) {
      const working = grid.position.copy();
      working.apply({ placements: [], eliminations: premises });
      assert(!on);
      checkEvidence(stepFor(reason, inference), working);
    } else if (reason.kind === 'peer') {
      assert(premises[0].digit === digit && grid.seesAll(cell, [premises[0].cell]));
    } else {
      const others = groupOf(reason, inference, grid)
        .map(name)
        .filter((other) => other !== name(inference));
      assert(on ? within(others, premises.map(name)) : others.includes(name(premises[0])));
    }
  }
}
