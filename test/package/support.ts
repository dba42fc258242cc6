import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** `SOLVE_NODES` may list further Node programs to try the package on, like `PATH`. */
export const NODES = [process.execPath, ...(process.env.SOLVE_NODES?.split(delimiter).filter(Boolean) ?? [])];

export const run = (program, args, cwd, input = '') =>
  execFileSync(program, args, { cwd, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });

export const typeCheck = (project, ...args) =>
  run(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', ...args], project);

const projects = [];
afterAll(() => {
  for (const project of projects.splice(0)) rmSync(project, { recursive: true, force: true });
});

export function emptyProject() {
  const project = mkdtempSync(join(tmpdir(), 'solve-user-'));
  projects.push(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  return project;
}

export const install = (project, spec) =>
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', spec], project);

/** A new project with the packed tarball installed, and what `npm pack` said of it. */
export function projectWithTarball() {
  const project = emptyProject();
  const output = run('npm', ['pack', '--json', '--pack-destination', project], ROOT);
  const [packed] = JSON.parse(output.slice(output.indexOf('[')));
  install(project, `./${packed.filename}`);
  return { project, packed };
}
