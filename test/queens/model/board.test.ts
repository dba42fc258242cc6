import { describe, expect, it } from 'vitest';
import { readBoard } from '../../../src/queens/input/board.ts';
import { makeBoard } from '../../../src/queens/model/board.ts';

describe('makeBoard', () => {
  it('refuses a square with a hole in it', () => {
    expect(() => makeBoard(8, [new Array(2)])).toThrow('not a [row, column] pair');
  });

  it('says why the text of a number is no size', () => {
    expect(() => makeBoard('8')).toThrow('not a value of type string');
  });
});

describe('readBoard', () => {
  const board = makeBoard(3, [[1, 2]], [[0, 0]]);

  it.each([
    'x..\n..Q\n...',
    '# a comment\r\n\r\nX . .\r\n. . q\r\n. . .\r\n\r\n',
    '{"n": 3, "queens": [[1, 2], [1, 2]], "blocked": [[0, 0]]}',
  ])('reads %j', (text) => expect(readBoard(text)).toEqual(board));

  it('gives equal problems equal data', () => {
    expect(readBoard('{"blocked": [[2, 0], [0, 1], [2, 0]]}', 3)).toEqual(readBoard('.x.\n...\nx..'));
  });

  it.each([
    ['', 'found no board'],
    ['...\n..\n...', 'line 2: this row has 2 squares'],
    ['...\n...', 'ends after 2 rows'],
    ['..\n..\n..', 'line 3: the board has more rows'],
    ['.?\n..', 'found "?"'],
    ['Q.Q\n...\n...', '(0, 0) and (0, 2) attack each other on the same row'],
    ['Q..\n...\nQ..', 'on the same column'],
    ['Q..\n...\n..Q', 'on the same diagonal'],
    ['..Q\n...\nQ..', 'on the same anti-diagonal'],
    ['{"n": 4, "queens": [[0, 4]]}', 'the queen at (0, 4) is off the board'],
    ['{"n": 4, "blocked": [[-1, 0]]}', 'the blocked square at (-1, 0) is off the board'],
    ['{"n": 4, "queens": [[1, 1]], "blocked": [[1, 1]]}', 'stands on a blocked square'],
    ['{"n": 4, "queens": [1, 3]}', 'queen number 1 is not a [row, column] pair'],
    ['{"n": 4, "queens": null}', 'must be a list'],
    ['{"n": 4, "queen": []}', 'no "queen"'],
    ['{"n": "4"}', 'needs its size'],
    ['{"n": 1e9}', 'N must be'],
    ['{"n": 4', 'the JSON is damaged'],
  ])('refuses %j', (text, message) => expect(() => readBoard(text)).toThrow(message));
});
