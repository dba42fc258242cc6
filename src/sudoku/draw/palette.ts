import type { Hue } from '../constraints/marks.ts';

export const PAPER = '#ffffff';

/** Each hue as a `tint` for a whole cell, `light` enough for a digit to stand on, and `dark` for a thin line. */
export const HUES: Readonly<Record<Hue, Record<'tint' | 'light' | 'dark', string>>> = {
  grey: { tint: '#e4e4e4', light: '#c8c8c8', dark: '#777777' },
  green: { tint: '#d9f0d5', light: '#8fdc8f', dark: '#2e8b3d' },
  purple: { tint: '#ecdff7', light: '#d9aef2', dark: '#8a4bb8' },
  pink: { tint: '#fbe0ec', light: '#f9b3d4', dark: '#c94f8a' },
  red: { tint: '#fadcd9', light: '#f7a8a0', dark: '#c8473b' },
  orange: { tint: '#fde6cc', light: '#fcbf7a', dark: '#d1791a' },
  yellow: { tint: '#f5e9b8', light: '#ecd45c', dark: '#a58a00' },
  teal: { tint: '#d0eeec', light: '#7fd8d2', dark: '#1b8a84' },
  blue: { tint: '#d6e6fa', light: '#9ccaf7', dark: '#2f6fc0' },
  brown: { tint: '#eee2d5', light: '#d4b896', dark: '#8a6238' },
};
