import { countsQueens, hasLines, placesQueens, QUEENS_COUNTS } from '../checks.ts';
import { race, solve, timeOnce } from '../measure.ts';
import { ratio, type Suite, time } from '../suite.ts';

export const queens: Suite = {
  name: 'queens',
  title: "Queens, counted, against Kluev's counter and Takaken's search",
  columns: ['N', 'Takaken', 'Kluev', 'one thread', 'ratio to Kluev', 'all cores', 'ratio to Kluev'],

  *rows(setup) {
    for (const n of setup.long ? [16, 17, 18, 19] : [16, 17, 18]) {
      const check = countsQueens(n);
      const search = n <= 17 ? setup.peer('takaken', [n], { check }) : undefined;
      const [peer, one, all] = race(
        [
          setup.peer('kluev', [n], { check }),
          { command: solve('queens', n, '--count', '--threads', 1), check },
          { command: solve('queens', n, '--count'), check },
        ],
        n < 19 ? setup.runs : 1,
      );
      const takaken = search && timeOnce(search);
      yield [String(n), time(takaken), time(peer), time(one), ratio(one, peer), time(all), ratio(all, peer)];
    }
  },
};

export const queensOther: Suite = {
  name: 'queens-other',
  title: 'Queens, listed and placed',
  columns: ['job', 'solve', "Takaken's count", 'ratio'],

  *rows(setup) {
    const listing = solve('queens', 15, '--format', 'line');
    // The timed runs write to the null device, so the list is checked in a run of its own.
    timeOnce({ command: listing, check: hasLines(QUEENS_COUNTS[15]) });
    const count = setup.peer('takaken', [15], { check: countsQueens(15) });
    const [own, peer] = race([{ command: listing }, count], setup.runs);
    yield ['N = 15, all listed', time(own), time(peer), ratio(own, peer)];

    const few = solve('queens', 1000, '--limit', 3, '--format', 'line');
    const [fewSeconds] = race([{ command: few, check: hasLines(3) }], setup.runs);
    yield ['N = 1,000, three listed', time(fewSeconds), '', ''];

    const n = 1_000_000;
    for (const [method, flags] of Object.entries({ constructed: [], seeded: ['--seed', 1] })) {
      const [seconds] = race(
        [{ command: solve('queens', n, '--one', ...flags), check: placesQueens(n) }],
        setup.runs,
      );
      yield [`N = 1,000,000, one ${method}`, time(seconds), '', ''];
    }
  },
};
