import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Puzzle } from '../../model/puzzle.ts';
import { identityOf } from '../../symmetry/identity.ts';

/** The identity of a variant spells out all its rules, which is too much to keep for each puzzle of a large file. */
export function digestOf(puzzle: Puzzle): string {
  return bytesToHex(sha256(utf8ToBytes(identityOf(puzzle))));
}
