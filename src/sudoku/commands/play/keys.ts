/** Which key does what, and how the screen says so. */

import type { Key } from 'node:readline';
import type { PlayState } from './state.ts';
import type { PlayAction } from './update.ts';

/** Actions with effects outside the state. */
export type KeyCommand =
  PlayAction | { readonly kind: 'quit' | 'interrupt' | 'suspend' | 'redraw' | 'new' | 'link' };

const NAMED_KEYS: Readonly<Record<string, KeyCommand>> = {
  up: { kind: 'move', offset: [-1, 0] },
  down: { kind: 'move', offset: [1, 0] },
  left: { kind: 'move', offset: [0, -1] },
  right: { kind: 'move', offset: [0, 1] },
  '0': { kind: 'blank' },
  '.': { kind: 'blank' },
  backspace: { kind: 'backspace' },
  delete: { kind: 'erase' },
  p: { kind: 'mode', mode: 'marks' },
  tab: { kind: 'mode', mode: 'marks' },
  c: { kind: 'mode', mode: 'corners' },
  x: { kind: 'convert' },
  f: { kind: 'fill' },
  u: { kind: 'undo' },
  r: { kind: 'redo' },
  h: { kind: 'hint' },
  return: { kind: 'confirm' },
  enter: { kind: 'confirm' },
  m: { kind: 'more' },
  pagedown: { kind: 'more' },
  space: { kind: 'blank' },
  escape: { kind: 'dismiss' },
  '?': { kind: 'help' },
  n: { kind: 'new' },
  l: { kind: 'link' },
  q: { kind: 'quit' },
};

const CONTROL_KEYS: Readonly<Record<string, KeyCommand>> = {
  c: { kind: 'interrupt' },
  d: { kind: 'quit' },
  z: { kind: 'suspend' },
  l: { kind: 'redraw' },
};

/** Digits that are letters are typed as capitals, which leaves the small letters for commands. */
export function commandFor({ name, sequence = '', ctrl }: Key, symbols: string): KeyCommand | undefined {
  if (ctrl) return CONTROL_KEYS[name ?? ''];
  if (sequence.length === 1 && symbols.includes(sequence))
    return { kind: 'digit', digit: symbols.indexOf(sequence) + 1 };
  return NAMED_KEYS[name ?? sequence];
}

type KeyHelp = readonly [key: string, purpose: string];

/** The keys that matter now, the most needed first. */
export function keysNow({ solution, hint, mode }: PlayState): KeyHelp[] {
  const always: KeyHelp[] = [
    ['u', 'undo'],
    ['?', 'help'],
    ['q', 'quit'],
  ];
  if (!solution) return [['Space', 'blank'], ['Enter', 'play'], ['n', 'new puzzle'], ...always];
  const hintKey: KeyHelp = !hint
    ? ['h', 'hint']
    : hint.reveal < 3
      ? ['h', 'tell me more']
      : ['Enter', 'apply'];
  return [
    hintKey,
    ['p', mode === 'marks' ? 'pen' : 'pencil'],
    ['c', mode === 'corners' ? 'pen' : 'corner'],
    ['f', 'fill'],
    ['0', 'erase'],
    ...always,
  ];
}

export const KEY_HELP = `Keys (Esc goes back to the board)

arrows       move
1 to 9       write a digit; type those that are letters as capitals
0, Space     erase; also Backspace and Delete
p, Tab       pencil marks on or off: they list all of a cell's candidates
c            corner marks on or off: they only note where a digit may go
f            fill in the pencil marks that the digits allow
x            turn all pencil marks into corner marks
u, r         undo, redo
h            hint: where to look, then the technique, then the step
Enter        apply the step, or take back the mistakes
Esc          put the hint away
m            more of a long text
n            a new puzzle, when this one is solved or the board is empty
q            quit, and print the position
l            the same, with a link that opens the puzzle in SudokuPad

While you type in clues, the cursor goes on by itself. Space, 0 and . leave a
blank, and Backspace goes back. Enter starts the game, or says what is wrong.

A digit with ! clashes. A small circle marks a cell whose rule is not drawn.`;
