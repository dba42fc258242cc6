import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Suite } from '../suite.ts';

const IMPORTS = [
  'solveSudoku',
  'solveSudoku, solveSudokus',
  'solveSudoku, generateSudokus, rateSudoku, hintSudoku',
  'solveQueens, countQueens',
];

export const pages: Suite = {
  name: 'pages',
  title: 'The size of a page, bundled and minified by esbuild',
  columns: ['imports', 'gzipped'],

  *rows() {
    for (const names of IMPORTS) {
      const stdin = {
        contents: `export { ${names} } from 'solve-puzzles';`,
        resolveDir: import.meta.dirname,
      };
      const { outputFiles } = buildSync({
        stdin,
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
        logLevel: 'error',
      });
      yield [`\`${names}\``, `${(gzipSync(outputFiles[0].contents).length / 1000).toFixed(0)} KB`];
    }
  },
};
