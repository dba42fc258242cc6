/** Runs the examples of the README and of the manual, and follows every link. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { COMMAND, plainEnvironment, scratchFolder } from './support/command.ts';
import { HARD, UNIQUE } from './support/samples.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith('.md'),
);

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

/** A user's folder, with the package installed and a file of puzzles. */
function userFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/solve-puzzles'));
  symlinkSync(COMMAND, join(folder, 'solve'));
  writeFileSync(join(folder, 'puzzles.txt'), `${UNIQUE}\n${HARD}\n`);
  const env = { ...plainEnvironment, PATH: folder + delimiter + process.env.PATH };
  return { cwd: folder, env, encoding: 'utf8' };
}

/** A page's commands, in order. `shown` is what a `console` block says that one prints; an `sh` block must succeed. */
const commandsOf = (page) =>
  [...read(page).matchAll(/^```(sh|console)\n(.*?)^```/gms)]
    .filter(([, , block]) => !block.includes('npm '))
    .flatMap(([, language, block]) => {
      if (language === 'sh') return { command: block };
      return Array.from(block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm), ([, command, shown]) => ({
        command,
        shown,
      }));
    });

it.each(PAGES.filter((page) => commandsOf(page).length > 0))(
  'has commands that work as shown in %s',
  (page) => {
    const folder = userFolder();
    for (const { command, shown } of commandsOf(page)) {
      const script = shown === undefined ? command : `(${command}) 2>&1 || true`;
      const printed = execFileSync('bash', ['-eo', 'pipefail', '-c', script], {
        ...folder,
        stdio: 'pipe',
        maxBuffer: 2 ** 26,
      });
      if (shown === undefined) continue;
      // A line of three dots stands for all the rest, even of the line before it.
      const [start, rest] = shown.split(/\n\.\.\.$/m);
      expect.soft(printed.slice(0, rest && start.length).trimEnd(), command).toBe(start.trimEnd());
    }
  },
);

it.each(PAGES.flatMap((page) => blocksOf(page, 'js')))(
  'has a program that prints what its comments say (%#)',
  (code) => {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*\n)/gm)].map(([, line]) => line).join('');
    expect(execFileSync(process.execPath, ['--input-type=module', '--eval', code], userFolder())).toBe(
      promised,
    );
  },
);

const hasPython = spawnSync('python3', ['--version']).status === 0;

it.runIf(hasPython).each(PAGES.flatMap((page) => blocksOf(page, 'python')))(
  'has a Python program that prints what its comments say (%#)',
  (code) => {
    const promised = [...code.matchAll(/^print\(.*\) {2}# (.*\n)/gm)].map(([, line]) => line).join('');
    expect(execFileSync('python3', ['-c', code], { ...userFolder(), stdio: 'pipe' })).toBe(promised);
  },
);

it('leads from the first page of the manual to every other', () => {
  const firstPage = read('docs/README.md');
  const others = PAGES.map((page) => basename(page)).filter((page) => page !== 'README.md');
  expect(others.filter((page) => !firstPage.includes(`](${page}`))).toEqual([]);
});

it('has programs that pass strict TypeScript', () => {
  const folder = userFolder();
  const files = PAGES.flatMap((page) =>
    blocksOf(page, 'js').map((code, at) => {
      const file = `${basename(page, '.md')}-${at + 1}.mts`;
      writeFileSync(join(folder.cwd, file), code);
      return file;
    }),
  );
  const types = ['--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node'];
  const args = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
  ];
  const { stdout, status } = spawnSync(process.execPath, [...args, ...types, ...files], folder);
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

it.each(PAGES)('has no broken link in %s', (page) => {
  const anchorsOf = (file) =>
    read(file)
      .match(/^#+ .*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
