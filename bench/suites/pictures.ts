import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import encodeJpeg, { init } from '@jsquash/jpeg/encode.js';
import { decodePicture } from '../../src/picture/decode.ts';
import type { Pixels } from '../../src/picture/pixels.ts';
import { Random } from '../../src/runtime/random.ts';
import { linesOf, outputOf, peakMegabytes, race, scratchFile, solve } from '../measure.ts';
import { memorySize, type Setup, type Suite, time } from '../suite.ts';

/** A label of the outside data, or a result. */
interface Pictured {
  readonly file: string;
  readonly puzzle?: string;
  readonly regions?: readonly string[];
  readonly picture?: { readonly doubtful: readonly unknown[] };
  readonly verdict?: string;
}

const labelsIn = (setup: Setup, folder: string): Pictured[] =>
  setup
    .corpusLines('pictures/labels.jsonl')
    .map((line): Pictured => JSON.parse(line))
    .filter(({ file }) => file.startsWith(`${folder}/`));

/** The same for boards that differ only in their letters. */
const contentOf = ({ puzzle, regions = [] }: Pictured): string =>
  puzzle ?? [...regions.join('')].map((letter, _, all) => all.indexOf(letter)).join();

export const pictures: Suite = {
  name: 'pictures',
  title: 'Pictures, all of a kind in one run on all cores',
  needsCorpus: true,
  columns: ['kind', 'pictures', 'exact', 'refused', 'misread', 'with no doubt named', 'a picture'],

  *rows(setup) {
    for (const folder of ['photos', 'screens', 'queens']) {
      const labels = labelsIn(setup, folder);
      const files = labels.map(({ file }) => setup.corpusPath(`pictures/${file}`));
      const name = folder === 'queens' ? ['queens', 'regions'] : ['sudoku', 'show'];
      const job = { command: solve(...name, '--format', 'json', ...files), statuses: [1, 2, 3] };
      const results = linesOf(outputOf(job)).map((line): Pictured => JSON.parse(line));
      assert.equal(results.length, labels.length);
      const missed = results.filter((result, at) => contentOf(result) !== contentOf(labels[at]));
      const misread = missed.filter((result) => contentOf(result) !== '');
      const silent = misread.filter(({ picture }) => picture?.doubtful.length === 0);
      const counts = [
        labels.length,
        labels.length - missed.length,
        missed.length - misread.length,
        misread.length,
        silent.length,
      ];
      const [seconds] = race([job], setup.runs);
      yield [folder, ...counts.map(String), time(seconds && seconds / labels.length)];
    }
  },
};

/** With a little noise, so that the file is as large as a camera's. */
function enlarged({ width, height, data }: Pixels, megapixels: number): ImageData {
  const scale = Math.sqrt((megapixels * 1e6) / (width * height));
  const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
  const random = new Random(1);
  const large = new Uint8ClampedArray(4 * across * down);
  for (let at = 0; at < across * down; at++) {
    const from = Math.floor(Math.floor(at / across) / scale) * width + Math.floor((at % across) / scale);
    const noise = random.below(9) - 4;
    for (let channel = 0; channel < 3; channel++) large[4 * at + channel] = data[4 * from + channel] + noise;
  }
  return { width: across, height: down, data: large, colorSpace: 'srgb' };
}

export const pictureSizes: Suite = {
  name: 'picture-sizes',
  title: 'One photo, enlarged and saved as JPEG',
  needsCorpus: true,
  columns: ['megapixels', 'time', 'peak'],

  async *rows(setup) {
    const encoder = createRequire(import.meta.url).resolve('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm');
    await init({ wasmBinary: readFileSync(encoder) } as object);
    const [label] = labelsIn(setup, 'photos');
    const photo = decodePicture(readFileSync(setup.corpusPath(`pictures/${label.file}`)));
    const check = (output: string): void => assert.equal(JSON.parse(output).puzzle, label.puzzle);
    for (const megapixels of [1, 13, 50]) {
      const input = scratchFile('photo', []);
      const options = { quality: 90, progressive: false, baseline: true };
      writeFileSync(input, new Uint8Array(await encodeJpeg(enlarged(photo, megapixels), options)));
      const job = { command: solve('sudoku', '--format', 'json'), input, check };
      yield [String(megapixels), time(race([job], setup.runs)[0]), memorySize(peakMegabytes(job))];
    }
  },
};
