import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  countQueens,
  countQueensClasses,
  countQueensShard,
  InputError,
  mergeQueensShards,
  TimeoutError,
} from '../../../src/index.ts';
import { makeJob } from '../../../src/queens/count/job.ts';
import { toRecord } from '../../../src/queens/count/record.ts';
import { NOTHING } from '../../../src/queens/count/tally.ts';
import { makeBoard } from '../../../src/queens/model/board.ts';
import { scratchFolder } from '../../support/command.ts';
import { corpusLines, hasCorpus } from '../../support/corpus.ts';
import { answers, randomBoard, smallBoards, squaresWhere } from '../support.ts';

const allShards = (n, shards, options) =>
  Promise.all(Array.from({ length: shards }, (_, at) => countQueensShard(n, at + 1, shards, options)));
const forged = (job, account) => toRecord({ job, split: 'halves-1', tally: NOTHING, ...account });

describe('countQueens', () => {
  it('agrees with listing on empty boards', async () => {
    for (let n = 1; n <= 12; n++) {
      for (const fundamental of [false, true]) {
        expect(await countQueens(n, { fundamental })).toBe(
          BigInt(answers(makeBoard(n), { fundamental }).length),
        );
      }
    }
  });

  it('agrees with listing on constrained boards', async () => {
    const agrees = async ({ n, ...constraints }) => {
      expect(await countQueens(n, constraints)).toBe(BigInt(answers({ n, ...constraints }).length));
    };
    const examples = [
      [randomBoard(13, 1, 12, 1)],
      [randomBoard(17, 0, 7, 1)],
      [randomBoard(32, 18, 32, 1)],
      [randomBoard(40, 28, 40, 1)],
    ];
    await fc.assert(fc.asyncProperty(smallBoards, agrees), { examples });
  });

  it.skipIf(!hasCorpus)('agrees with the published counts up to N = 18', async () => {
    for (const line of corpusLines('queens', 'counts.txt').slice(0, 18)) {
      const [n, total, fundamental] = line.split(' ').map(BigInt);
      const sizes = await countQueensClasses(Number(n));
      expect(sizes.reduce((sum, { size, classes }) => sum + BigInt(size) * classes, 0n)).toBe(total);
      expect(sizes.reduce((sum, { classes }) => sum + classes, 0n)).toBe(fundamental);
    }
  });

  it.each([
    [24, 2],
    [30, 15],
  ])('finishes at once on N = %i if %i rows have too few columns', async (n, rows) => {
    const blocked = squaresWhere(n, (row, column) => row >= n - rows && column >= rows - 1);
    const checkpoint = join(scratchFolder(), 'count.json');
    expect(await countQueens(n, { blocked, checkpoint })).toBe(0n);
    expect(JSON.parse(readFileSync(checkpoint, 'utf8')).done).not.toBe('0');
    expect(mergeQueensShards(await allShards(n, 2, { blocked }))).toBe(0n);
  });

  it('gives the sizes of the classes', async () => {
    expect(await countQueensClasses(12)).toEqual([
      { size: 8, classes: 1765n },
      { size: 4, classes: 18n },
      { size: 2, classes: 4n },
    ]);
  });

  it('takes a limit and the reference engine', async () => {
    expect(await countQueens(20, { limit: 5 })).toBe(5n);
    expect(await countQueens(8, { engine: 'reference', fundamental: true })).toBe(12n);
  });

  it.each([
    [20, {}],
    [32, {}],
    [32, { queens: [[0, 0]] }],
    [32, { engine: 'reference' }],
  ])('stops N = %i with %j at its timeout and on its signal', async (n, options) => {
    await expect(countQueens(n, { ...options, threads: 1, timeout: 0.05 })).rejects.toThrow(TimeoutError);
    const signal = AbortSignal.timeout(50);
    await expect(countQueens(n, { ...options, threads: 1, signal })).rejects.toSatisfy(
      (error) => error === signal.reason,
    );
  });

  it.each([
    [33, {}, /up to 32/],
    [33, { engine: 'reference' }, /up to 32/],
    [40, { queens: [[0, 0]] }, /at most 1,024 squares/],
    [8, { thread: 2 }, /did you mean "threads"/],
    [8, { fundamental: true, blocked: [[0, 0]] }, /symmetry/],
    [8, { limit: 3, checkpoint: 'unused.json' }, /whole counts/],
    [8, { checkpoint: '' }, /name of a file/],
  ])('refuses N = %i with %j', async (n, options, message) => {
    await expect(countQueens(n, options)).rejects.toThrow(message);
  });
});

describe('checkpoints', () => {
  it('resume wherever the count was stopped, and keep the total', async () => {
    const folder = scratchFolder();
    const checkpoint = join(folder, 'count.json');
    const fractions = [];
    while (fractions.at(-1) !== 1) {
      const stop = new AbortController();
      const onProgress = ({ fraction }) => {
        fractions.push(fraction);
        stop.abort();
      };
      await expect(
        countQueens(12, { checkpoint, fundamental: true, signal: stop.signal, onProgress }),
      ).rejects.toThrow(/aborted/);
    }
    expect(fractions).toEqual(Array.from({ length: 15 }, (_, done) => (done + 1) / 15));
    expect(
      await countQueens(12, { checkpoint, fundamental: true, onProgress: () => expect.unreachable() }),
    ).toBe(1787n);
    expect(readdirSync(folder)).toEqual(['count.json']);
  });

  it('carry totals past 2^53, through a link', async () => {
    const [file, link] = ['count.json', 'link'].map((name) => join(scratchFolder(), name));
    const tally = { ...NOTHING, solutions: 2n ** 60n + 1n };
    writeFileSync(file, JSON.stringify(forged(makeJob(makeBoard(8)), { tally, done: 0n })));
    symlinkSync(file, link);
    expect(await countQueens(8, { checkpoint: link })).toBe(2n ** 60n + 93n);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  it('are started where a link leads, unless it leads nowhere', async () => {
    const [file, link, loop] = ['count.json', 'link', 'loop'].map((name) => join(scratchFolder(), name));
    symlinkSync(file, link);
    await countQueens(8, { checkpoint: link });
    expect(JSON.parse(readFileSync(file, 'utf8')).count).toBe('92');
    symlinkSync(loop, loop);
    await expect(countQueens(8, { checkpoint: loop })).rejects.toThrow(/cannot read/);
  });

  const job = makeJob(makeBoard(8, [], [[0, 0]]));
  const textOf = (ofJob, account) => JSON.stringify(forged(ofJob, { split: 'rows-1', done: 0n, ...account }));
  it.each([
    ['', /empty/],
    [textOf(job).slice(0, 90), /not valid JSON/],
    ['null', /not a checkpoint/],
    [textOf(job).replace('"count":"0"', '"count":"8"'), /checksum/],
    [textOf(job).replace('"count":"0"', '"count":0'), /checksum/],
    [textOf(job).replace('"version":1', '"version":2'), /later release/],
    [textOf(job, { done: undefined }), /is a shard record, not a checkpoint/],
    [textOf(job, { done: 2n }), /more work/],
    [textOf(job, { split: 'other-1' }), /split by other-1/],
    [textOf(makeJob(makeBoard(9))), /another job: the count for N = 9,/],
    [textOf(makeJob(makeBoard(8, [], [[0, 1]]))), /another job.*in other places/],
    [textOf({ ...job, shard: 1, shards: 2 }), /another job: shard 1\/2/],
  ])('are refused and left alone if damaged or foreign (%#)', async (text, message) => {
    const checkpoint = join(scratchFolder(), 'count.json');
    writeFileSync(checkpoint, text);
    await expect(countQueens(8, { blocked: [[0, 0]], checkpoint })).rejects.toThrow(message);
    expect(readFileSync(checkpoint, 'utf8')).toBe(text);
  });

  it('replace no other file, however its path is spelled', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'notes'), 'mine');
    await expect(countQueens(8, { checkpoint: `${folder}/none/../notes` })).rejects.toThrow(InputError);
    expect(readFileSync(join(folder, 'notes'), 'utf8')).toBe('mine');
  });

  it('fail before any work where they cannot be written', async () => {
    const folder = scratchFolder();
    await expect(countQueens(30, { checkpoint: join(folder, 'no', 'such') })).rejects.toThrow(/cannot write/);
    await expect(countQueens(30, { checkpoint: folder })).rejects.toThrow(/not a regular file/);
  });
});

describe('shards', () => {
  it.each([
    [1, 3, {}, 1n],
    [6, 40, {}, 4n],
    [13, 7, { fundamental: true }, 9233n],
    [12, 5, { queens: [[0, 0]] }, 500n],
  ])('of N = %i add up in any order', async (n, shards, options, total) => {
    expect(mergeQueensShards((await allShards(n, shards, options)).reverse())).toBe(total);
  });

  it('are about equal', async () => {
    const counts = (await allShards(16, 16)).map(({ count }) => Number(count));
    expect(Math.max(...counts)).toBeLessThan((1.25 * 14_772_512) / 16);
  });

  it('add up exactly past 2^53', () => {
    const tally = { ...NOTHING, solutions: 2n ** 53n + 1n };
    const records = [1, 2, 3].map((shard) => forged(makeJob(makeBoard(26), false, shard, 3), { tally }));
    expect(mergeQueensShards(records.map((record) => JSON.stringify(record)))).toBe(27_021_597_764_222_979n);
  });

  it('are refused unless the set is whole', async () => {
    const [one, two, three] = await allShards(8, 3);
    const withThird = (third) => () => mergeQueensShards([one, two, third]);
    expect(() => mergeQueensShards([])).toThrow(InputError);
    expect(() => mergeQueensShards([one, three])).toThrow('shard 2/3 is missing');
    expect(withThird(two)).toThrow('shard 2/3 is repeated: it is in record 2 and in record 3');
    expect(withThird({ ...three, count: '1' })).toThrow('record 3 is damaged');
    expect(withThird(await countQueensShard(9, 3, 3))).toThrow('shard 3/3 belongs to another job');
    expect(withThird(await countQueensShard(8, 3, 4))).toThrow('shard 3/4 belongs to another job');
    expect(withThird(await countQueensShard(8, 3, 3, { fundamental: true }))).toThrow('another job');
    expect(withThird(forged(makeJob(makeBoard(8), false, 3, 3), { split: 'other-1' }))).toThrow(
      'split by other-1',
    );
    const lonely = await countQueensShard(8, 2, 1e15);
    expect(() => mergeQueensShards([lonely])).toThrow('and 999,999,999,999,989 more are missing');
  });
});

describe('the split of an even board', () => {
  it('can be chosen for all the shards, and not for some', async () => {
    const [halves, quadrants] = [await allShards(10, 3), await allShards(10, 3, { split: 'quadrants-1' })];
    expect(mergeQueensShards(quadrants)).toBe(724n);
    expect(() => mergeQueensShards([halves[0], quadrants[1], halves[2]])).toThrow('--split halves-1');
    await expect(countQueens(9, { split: 'quadrants-1' })).rejects.toThrow('only by halves-1');
  });

  it('is that of the checkpoint', async () => {
    const checkpoint = join(scratchFolder(), 'count.json');
    const stop = new AbortController();
    const first = { checkpoint, split: 'halves-1', signal: stop.signal, onProgress: () => stop.abort() };
    await expect(countQueens(14, first)).rejects.toThrow();
    await expect(countQueens(14, { checkpoint, split: 'quadrants-1' })).rejects.toThrow('split by halves-1');
    expect(await countQueens(14, { checkpoint })).toBe(365_596n);
    expect(JSON.parse(readFileSync(checkpoint, 'utf8')).split).toBe('halves-1');
  });
});
