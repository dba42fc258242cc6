import { Chalk, type ChalkInstance } from 'chalk';

/** The sixteen basic colours, which follow the terminal's theme, or none at all. */
export const coloursFor = (enabled: boolean): ChalkInstance => new Chalk({ level: enabled ? 1 : 0 });
