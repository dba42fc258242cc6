/** `npm run bench`: times the built command against its peers, checks every answer, and prints Markdown tables. */

import { availableParallelism, cpus } from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import type { CommandLine } from './measure.ts';
import { PEERS, Setup, type Suite } from './suite.ts';
import { canonical, distinct } from './suites/canonical.ts';
import { completion } from './suites/completion.ts';
import { explain, logic } from './suites/explain.ts';
import { generate, generateKinds } from './suites/generate.ts';
import { levels } from './suites/levels.ts';
import { memory } from './suites/memory.ts';
import { pages } from './suites/pages.ts';
import { pictureSizes, pictures } from './suites/pictures.ts';
import { queens, queensOther } from './suites/queens.ts';
import { rate, rateFull } from './suites/rate.ts';
import { regions } from './suites/regions.ts';
import { serial } from './suites/serial.ts';
import { queensShards } from './suites/shards.ts';
import { startup } from './suites/startup.ts';
import { sudoku, sudokuFormats, sudokuOthers } from './suites/sudoku.ts';
import { threads } from './suites/threads.ts';
import { traps } from './suites/traps.ts';
import { besideIss, variants } from './suites/variants.ts';

const SUITES: readonly Suite[] = [
  startup,
  sudoku,
  sudokuFormats,
  sudokuOthers,
  traps,
  queens,
  queensShards,
  threads,
  serial,
  queensOther,
  completion,
  regions,
  variants,
  besideIss,
  rate,
  rateFull,
  explain,
  logic,
  levels,
  generate,
  generateKinds,
  canonical,
  distinct,
  pictures,
  pictureSizes,
  memory,
  pages,
];

type Peers = Map<string, CommandLine>;

function addPeer(text: string, peers: Peers = new Map()): Peers {
  const [, name, command] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!Object.hasOwn(PEERS, name)) throw new InvalidArgumentError('See --help for the names of peers.');
  return peers.set(name, command.trim().split(/\s+/));
}

async function printTable(suite: Suite, setup: Setup): Promise<void> {
  const printRow = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n## ${suite.title}\n`);
  if (suite.needsCorpus && !setup.corpus) {
    console.log('Skipped: it needs --corpus.');
    return;
  }
  printRow(suite.columns);
  printRow(suite.columns.map(() => '---'));
  for await (const row of suite.rows(setup)) printRow(row);
}

const peerHelp = Object.entries(PEERS).map(([name, duty]) => `  ${name.padEnd(9)}${duty}`);

await program
  .name('npm run bench --')
  .addArgument(
    new Argument('[suite...]', 'the tables to make (default: all)').choices(SUITES.map(({ name }) => name)),
  )
  .option('--peer <name=command>', 'a peer as a command line; repeatable', addPeer)
  .option('--corpus <folder>', 'outside data; without it, puzzles are generated', process.env.SOLVE_CORPUS)
  .option('--runs <n>', 'runs of each command, of which the median counts', wholeNumber(1), 3)
  .option('--long', 'include the rows that take minutes', false)
  .addHelpText('after', `\nPeers:\n${peerHelp.join('\n')}`)
  .addHelpText(
    'after',
    '\nExample:\n  npm run bench -- sudoku queens --peer tdoku=../tdoku-solve --peer kluev=../kluev',
  )
  .action(async (names: string[], { runs, long, corpus, peer = new Map() }) => {
    const setup = new Setup(runs, long, corpus, peer);
    console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}.`);
    console.log(
      `Median of ${runs}. Peers run on one thread. A ratio is our time over theirs: below 1, we win.`,
    );
    for (const suite of SUITES)
      if (names.length === 0 || names.includes(suite.name)) await printTable(suite, setup);
  })
  .parseAsync();
