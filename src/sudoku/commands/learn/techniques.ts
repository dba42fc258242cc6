/** What `learn` teaches: the player's techniques, and then the what-ifs that a hint falls back on. */

import type { Level } from '../../logic/catalogue.ts';
import {
  isPlayerTechnique,
  PLAYER_TECHNIQUE_NAMES,
  PLAYER_TECHNIQUES,
} from '../../logic/player/catalogue.ts';

export const LEARNABLE = [
  ...PLAYER_TECHNIQUE_NAMES,
  'forcing-net',
  'nishio',
  'cell-forcing-chain',
  'house-forcing-chain',
  'dynamic-forcing-chain',
] as const;

export type LearnableTechnique = (typeof LEARNABLE)[number];

export const levelOfTechnique = (technique: LearnableTechnique): Level =>
  isPlayerTechnique(technique) ? PLAYER_TECHNIQUES[technique].level : 'diabolical';
