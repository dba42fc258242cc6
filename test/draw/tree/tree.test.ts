import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TreeRecorder } from '../../../src/draw/tree/recorder.ts';
import { layOut } from '../../../src/draw/tree/svg.ts';
import { drawQueensTree } from '../../../src/queens/watch/api.ts';
import { drawSudokuTree } from '../../../src/sudoku/watch/api.ts';
import { CLASHING, GUESSY, HARD, UNIQUE, UNSOLVABLE } from '../../support/samples.ts';

const tally = ({ text }) => {
  const kinds = {};
  for (const [, kind] of text.matchAll(/class="(?:node )?([a-z-]+)"/g)) kinds[kind] = (kinds[kind] ?? 0) + 1;
  return kinds;
};

const foldedNodes = ({ text }) =>
  [...text.matchAll(/\+([\d,]+) node/g)].reduce(
    (sum, [, count]) => sum + Number(count.replaceAll(',', '')),
    0,
  );

describe('any tree', () => {
  /** A tree is the list of its children. */
  const { tree: trees } = fc.letrec((tie) => ({
    tree: fc.oneof({ maxDepth: 5 }, fc.constant([]), fc.array(tie('tree'), { minLength: 1, maxLength: 4 })),
  }));
  const sizeTo = (depth, tree) =>
    1 + (depth > 0 ? tree.reduce((sum, child) => sum + sizeTo(depth - 1, child), 0) : 0);

  function record(tree, readableNodes) {
    const recorder = new TreeRecorder(null, { readableNodes });
    const walk = (children) => {
      for (const child of children) {
        recorder.enter(null);
        walk(child);
        recorder.leave();
      }
    };
    walk(tree);
    return recorder.finish(() => true);
  }

  it('keeps as many whole levels as are readable, and counts the rest', () => {
    const property = fc.property(trees, fc.integer({ min: 5, max: 30 }), (tree, readable) => {
      const { root, foldedAt } = record(tree, readable);
      const depth = [6, 5, 4, 3, 2, 1].find((depth) => sizeTo(depth, tree) <= readable);
      expect(root.descendants + 1).toBe(sizeTo(6, tree));
      expect(layOut(root)).toHaveLength(sizeTo(depth, tree));
      expect(foldedAt).toBe(depth === 6 ? undefined : depth);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('is laid out in order, without overlaps, with each parent over the middle of its children', () => {
    const property = fc.property(trees, (tree) => {
      const placed = layOut(record(tree, 10_000).root);
      const lastColumns = [];
      for (const place of placed) {
        expect(place.column).toBeGreaterThan((lastColumns[place.depth] ?? -1) + 0.999);
        lastColumns[place.depth] = place.column;
        const children = placed.filter(({ parent }) => parent === place).map(({ column }) => column);
        if (children.length > 0) expect(place.column).toBeCloseTo((children[0] + children.at(-1)) / 2);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe.each(['svg', 'dot'])('a tree as %s', (format) => {
  it('has the 61 nodes of 4 queens', () => {
    const picture = drawQueensTree(4, { format });
    expect(tally(picture)).toEqual({ pruned: 44, dead: 8, 'on-path': 7, solved: 2 });
    expect(picture).toEqual({ text: picture.text, nodes: 61, solutions: 2 });
  });

  it('folds 8 queens unasked, with a note, and loses no node', () => {
    const picture = drawQueensTree(8, { format });
    expect(picture).toMatchObject({ nodes: 15_721, solutions: 92, foldedAt: 1 });
    expect(picture.note).toContain('folded below depth 1');
    // The root, and the eight children of each node on the way to the first solution.
    expect(foldedNodes(picture)).toBe(15_721 - 1 - 8 * 8);
  });

  it('keeps the way to a solution open in a folded tree', () => {
    const picture = drawQueensTree(8, { format, one: true });
    expect(tally(picture)).toMatchObject({ 'on-path': 8, solved: 1 });
    expect(picture.note).toContain('but for the way to the first solution');
    expect(tally(drawSudokuTree(HARD, { format, one: true })).solved).toBe(1);
  });

  it('numbers the nodes in the order of the visits, folded ones included', () => {
    const numbers = ({ text }) =>
      Array.from(text.matchAll(/(?:>|label=")#(\d+)/g), ([, number]) => Number(number));
    expect(numbers(drawQueensTree(4, { format }))).toEqual(Array.from({ length: 61 }, (_, at) => at + 1));
    expect(numbers(drawQueensTree(4, { format, depth: 1 }))).toEqual([1, 2, 19, 32, 45]);
  });

  it('folds where it is asked to, without a note', () => {
    const picture = drawSudokuTree(GUESSY, { format, depth: 1 });
    expect(tally(picture)).toEqual({ 'on-path': 2, pruned: 1, fold: 1 });
    expect([foldedNodes(picture), picture.foldedAt, picture.note]).toEqual([8, 1, undefined]);
    expect(tally(drawQueensTree(4, { format, depth: 0 }))).toEqual({ 'on-path': 1, fold: 1 });
  });

  it('tells the kinds of node apart in words', () => {
    const picture = drawSudokuTree(GUESSY, { format });
    expect(tally(picture)).toEqual({ pruned: 5, dead: 2, 'on-path': 3, solved: 1 });
    expect(picture.text.match(/(>|\\n)(pruned|dead|solved)(<\/text><|"|\\n)/g)).toHaveLength(8);
    expect(picture.text).toContain('A6 has no candidate left');
    expect(picture.text).toContain('G2 = 8 (8 or 9)');
  });
});

it('has only a root for a puzzle that needs no guess', () => {
  expect(tally(drawSudokuTree(UNIQUE))).toEqual({ solved: 1 });
  expect(tally(drawSudokuTree(UNSOLVABLE))).toEqual({ pruned: 1 });
  expect(() => drawSudokuTree(CLASHING)).toThrow('the clues clash');
});

it('calls a node dead only if all below it was seen', () => {
  expect(tally(drawQueensTree(3))).toEqual({ dead: 6, pruned: 13 });
  const stopped = drawSudokuTree(HARD, { strategies: [], timeout: 0.001, depth: 0 });
  expect(tally(stopped)).toEqual({ unfinished: 1, fold: 1 });
  expect(drawQueensTree(4, { one: true }).text).toContain('stopped before the end');
  expect(drawQueensTree(4).text).not.toContain('stopped');
});

it('shows blocked squares, and the queens that they keep out', () => {
  const { text } = drawQueensTree(4, { blocked: [[0, 1]], format: 'dot' });
  expect(text).toContain(
    String.raw`(0, 0)\n   0 1 2 3\n0  Q x . .\n1  . . . .\n2  . . . .\n3  . . . .\ndead"`,
  );
  expect(text).toContain(String.raw`0  . q . .\n1  . . . .\n2  . . . .\n3  . . . .\npruned\nnot allowed"`);
});

it.each([4, 5, 6])('keeps the picture for %i queens narrow enough to read', (n) => {
  const { text, foldedAt } = drawQueensTree(n);
  expect(Number(/<svg[^>]* width="(\d+)/.exec(text)[1])).toBeLessThan(3100);
  expect(foldedAt === undefined).toBe(n === 4);
});
