import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { describe, expect, it } from 'vitest';
import { runOrdered } from '../../src/pipeline/pool.ts';
import { TimeoutError } from '../../src/runtime/errors.ts';

const { task } = createRequire(import.meta.url)('./fixtures/probe.task.cjs');

const jobs = (count, fields = () => ({})) =>
  Array.from({ length: count }, (_, id) => ({ id, ...fields(id) }));

async function run(inputs, options) {
  const outputs = [];
  for await (const output of runOrdered(task, {}, inputs, options)) outputs.push(output);
  return outputs;
}

describe('runOrdered', () => {
  it('keeps input order when later inputs finish first', async () => {
    const inputs = jobs(60, (id) => ({ ms: id % 7 === 0 ? 20 : 0 }));
    const outputs = await run(inputs, { threads: 3, offload: true });
    expect(outputs.map(({ id }) => id)).toEqual(inputs.map(({ id }) => id));
    expect(outputs.map((output) => output.threadId)).not.toContain(threadId);
  });

  it('moves an input that outlasts a slice to a worker', async () => {
    const [output] = await run([{ id: 0, ms: 300 }], { threads: 1 });
    expect(output.id).toBe(0);
    expect(output.threadId).not.toBe(threadId);
  });

  it.each([false, true])('takes apart an input that proves slow, with offload %s', async (offload) => {
    const splitting = { canSplit: ({ parts }) => parts !== undefined, split: ({ parts }) => parts };
    const slow = { id: 'whole', ms: Number.POSITIVE_INFINITY, parts: [{ id: 1, ms: 20 }, { id: 2 }] };
    const outputs = await run([{ id: 0 }, slow, { id: 3 }], { threads: 2, offload, splitting });
    expect(outputs.map(({ id }) => id)).toEqual([0, 1, 2, 3]);
  });

  it('reads only a bounded number of inputs ahead of a slow consumer', async () => {
    let read = 0;
    function* endless() {
      for (;;) yield { id: read++ };
    }
    for await (const { id } of runOrdered(task, {}, endless(), { threads: 2 })) {
      await sleep(1);
      expect(read - id).toBeLessThan(50);
      if (id === 100) break;
    }
  });

  it('answers an input without waiting for the next', async () => {
    async function* oneThenSilence() {
      yield { id: 7 };
      await new Promise(() => {});
    }
    const outputs = runOrdered(task, {}, oneThenSilence());
    expect((await outputs.next()).value.id).toBe(7);
    await outputs.return();
  });

  it('gives the outputs that came before an error in reading, and then the error', async () => {
    function* failing() {
      yield* jobs(3);
      throw new Error('unreadable');
    }
    const ids = [];
    const consume = async () => {
      for await (const { id } of runOrdered(task, {}, failing())) ids.push(id);
    };
    await expect(consume()).rejects.toThrow('unreadable');
    expect(ids).toEqual([0, 1, 2]);
  });

  it.each([
    ['dies', /died: it exited with code 9/],
    ['throws', /died: broken/],
  ])('fails when a worker %s', async (fate, message) => {
    const inputs = jobs(10, (id) => ({ [fate]: id === 5 }));
    await expect(run(inputs, { threads: 2, offload: true })).rejects.toThrow(message);
  });

  it('stops an endless input on a signal or a timeout', async () => {
    const endless = [{ id: 0, ms: Number.POSITIVE_INFINITY }];
    await expect(run(endless, { timeout: 0.05, offload: true })).rejects.toThrow(TimeoutError);
    const controller = new AbortController();
    const running = run(endless, { signal: controller.signal });
    setTimeout(() => controller.abort(new Error('enough')));
    await expect(running).rejects.toThrow('enough');
  });
});
