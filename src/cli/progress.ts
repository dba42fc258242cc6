import { now } from '#host/clock';
import { duration, withCommas } from '../text/wording.ts';
import { canRedraw, clearStatusLine, STDERR, showStatusLine } from './terminal.ts';

const PATIENCE_SECONDS = 1;
const REDRAW_MS = 200;
const BAR_WIDTH = 20;

interface Progress {
  /** `done` things so far, which are this `fraction` of the whole if that is known. Cheap to call. */
  update(done: number, fraction?: number): void;
  stop(): void;
}

export const NO_PROGRESS: Progress = { update() {}, stop() {} };

/**
 * A bar with rate and time left, which appears on a terminal once the work has lasted a second. `things` is
 * a plural noun. A resumed job gives what it had `already` done, which counts for neither rate nor time left.
 */
export function startProgress(things: string, already = { done: 0, fraction: 0 }): Progress {
  if (!canRedraw(STDERR)) return NO_PROGRESS;
  const start = now();
  let done = already.done;
  let fraction: number | undefined;

  function draw(): void {
    const seconds = now() - start;
    if (seconds < PATIENCE_SECONDS) return;
    const pace = rate((done - already.done) / seconds);
    const tally = done === 0 ? 'working' : `${things}: ${withCommas(done)}, ${pace}/s`;
    if (fraction === undefined || fraction <= already.fraction) {
      showStatusLine(`${bar(fraction ?? 0)}${tally}, ${duration(seconds)} so far`);
    } else {
      const left = (seconds * (1 - fraction)) / (fraction - already.fraction);
      showStatusLine(`${bar(fraction)}${tally}, ${duration(Math.ceil(left))} left`);
    }
  }

  const timer = setInterval(draw, REDRAW_MS).unref();
  return {
    update(nowDone, nowFraction) {
      done = nowDone;
      fraction = nowFraction === undefined ? undefined : Math.min(1, nowFraction);
    },
    stop() {
      clearInterval(timer);
      clearStatusLine();
    },
  };
}

const rate = (perSecond: number): string =>
  perSecond < 10 ? perSecond.toFixed(1) : withCommas(Number(Math.round(perSecond).toPrecision(3)));

function bar(fraction: number): string {
  if (fraction === 0) return '';
  const filled = Math.floor(fraction * BAR_WIDTH);
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${Math.floor(fraction * 100)}%  `;
}
