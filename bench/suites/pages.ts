import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Suite } from '../suite.ts';

const FOR_A_GAME = 'solveSudoku, generateSudokus, rateSudoku, hintSudoku';

const IMPORTS = [
  ['solveSudoku', 'solve-puzzles/core'],
  ['solveSudoku', 'solve-puzzles'],
  [FOR_A_GAME, 'solve-puzzles/core'],
  [FOR_A_GAME, 'solve-puzzles'],
  ['solveQueens, countQueens', 'solve-puzzles'],
];

export const pages: Suite = {
  name: 'pages',
  title: 'The size of a page, bundled and minified by esbuild',
  columns: ['imports', 'from', 'gzipped'],

  *rows() {
    for (const [names, entry] of IMPORTS) {
      const { outputFiles } = buildSync({
        stdin: { contents: `export { ${names} } from '${entry}';`, resolveDir: import.meta.dirname },
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
        logLevel: 'error',
      });
      const kilobytes = gzipSync(outputFiles[0].contents).length / 1000;
      yield [`\`${names}\``, `\`${entry}\``, `${kilobytes.toFixed(0)} KB`];
    }
  },
};
