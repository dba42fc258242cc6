import { defineOperation, type OperationOptions } from '../../../pipeline/operation.ts';
import type { Proven } from '../../engines/proven.ts';
import type { Advice } from '../../tutor/hint.ts';
import type { HintRecord, Reveal } from '../../tutor/records.ts';
import { defaultStyle, type TutorStyle } from '../../tutor/style.ts';
import { hintEntry } from '../../tutor/tutor.ts';
import { hintPanels, hintRecord, hintText } from './text.ts';

export interface HintOptions extends OperationOptions {
  readonly format?: 'text' | 'json' | 'svg';
  readonly style?: TutorStyle;
  readonly full?: boolean;
  readonly reveal: Reveal;
  readonly boards?: boolean;
  /** The text of the player's grid. */
  readonly progress?: string;
}

export const task = defineOperation<HintOptions, Proven<Advice>, HintRecord>({
  name: 'hint',
  reserved: ['hint', 'text', 'mistakes', 'cells', 'technique', 'steps', 'placements', 'eliminations', 'svg'],
  // A diagnosis names digits, so it is not pressed on one who asked for less.
  diagnosesUnasked: ({ reveal }) => reveal === 3,

  run(
    { entry, index },
    { format, style = defaultStyle(format), full, progress, timeout, diagnose },
    deadline,
  ) {
    if (progress !== undefined && index > 1) {
      const cause = '--progress goes with one puzzle, and this is a further one';
      return { answer: { verdict: 'invalid', cause } };
    }
    return hintEntry(entry, progress, { style, full, timeout, diagnose }, deadline);
  },

  record: (item, proven, { reveal, boards }) => hintRecord(item, proven, reveal, boards),

  render(item, proven, { format, reveal, boards }, colours) {
    if (format === 'svg') return hintPanels(item, proven, reveal);
    return `${item.index > 1 ? '\n' : ''}${hintText(item, proven, { reveal, boards, colours })}\n`;
  },
});
