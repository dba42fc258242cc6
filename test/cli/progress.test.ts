import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import * as clock from '#host/clock';
import { startProgress } from '../../src/cli/progress.ts';
import * as terminal from '../../src/cli/terminal.ts';

afterEach(() => vi.restoreAllMocks());

/** The status line of a job that has run for so many seconds on a terminal. */
function lineAfter(seconds, update, already = undefined) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const now = vi.spyOn(clock, 'now').mockReturnValue(0);
  const show = vi.spyOn(terminal, 'showStatusLine').mockReturnValue();
  vi.spyOn(terminal, 'canRedraw').mockReturnValue(true);
  const progress = startProgress('puzzles', already);
  progress.update(...update);
  now.mockReturnValue(seconds);
  vi.advanceTimersToNextTimer();
  progress.stop();
  return show.mock.lastCall?.[0];
}

it('shows nothing in the first second', () => {
  expect(lineAfter(0.9, [5, 0.5])).toBeUndefined();
});

it('gives the rate and the time left', () => {
  expect(lineAfter(2, [24_690, 0.25])).toBe('█████░░░░░░░░░░░░░░░ 25%  puzzles: 24,690, 12,300/s, 6 s left');
});

it('gives the time so far where the whole is not known', () => {
  expect(lineAfter(4, [2])).toBe('puzzles: 2, 0.5/s, 4 s so far');
});

it('counts what a resumed job had done for neither rate nor time left', () => {
  expect(lineAfter(10, [750, 0.75], { done: 500, fraction: 0.5 })).toMatch(
    /75% {2}puzzles: 750, 25\/s, 10 s left$/,
  );
});
