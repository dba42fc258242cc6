/** Runs the unit tests with counters in the source, and writes a report to `coverage/`. Arguments go to Vitest. */
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import libCoverage, { type CoverageMap, type FileCoverageData } from 'istanbul-lib-coverage';
import libReport from 'istanbul-lib-report';
import reports from 'istanbul-reports';
import { instrument, isCounted } from './instrument.ts';

const BUILD = ['--import', 'tsx', 'scripts/build.ts'];
const TEST = ['node_modules/vitest/vitest.mjs', 'run', '--project', 'unit', ...process.argv.slice(2)];

function node(args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });
  if (status !== 0) process.exitCode = 1;
}

/** A file that no test has loaded is in the map too, with counts of 0. */
function addUp(folder: string): CoverageMap {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((file) => resolve('src', file));
  const totals = Object.fromEntries(
    paths.filter(isCounted).map((path) => [path, instrument(readFileSync(path, 'utf8'), path).counters]),
  );
  for (const file of readdirSync(folder)) {
    for (const { path, s, f, b } of JSON.parse(
      readFileSync(join(folder, file), 'utf8'),
    ) as FileCoverageData[]) {
      const total = totals[path];
      for (const key in s) total.s[key] += s[key];
      for (const key in f) total.f[key] += f[key];
      for (const key in b) total.b[key] = total.b[key].map((count, arm) => count + b[key][arm]);
    }
  }
  return libCoverage.createCoverageMap(totals);
}

const folder = mkdtempSync(join(tmpdir(), 'solve-coverage-'));
// One test runs the command as another user.
chmodSync(folder, 0o1777);
try {
  node(BUILD, { SOLVE_COVERAGE: folder });
  node(TEST, { SOLVE_COVERAGE: folder });
  const context = libReport.createContext({ dir: 'coverage', coverageMap: addUp(folder) });
  for (const name of ['html', 'json', 'text-summary'] as const) reports.create(name).execute(context);
} finally {
  rmSync(folder, { recursive: true });
  node(BUILD);
}
