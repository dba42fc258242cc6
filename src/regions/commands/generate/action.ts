import { writeGenerated } from '../../../cli/generate.ts';
import type { CommonFlags } from '../../../cli/options.ts';
import { anySeed } from '../../../runtime/random.ts';
import { jsonLine } from '../../../text/record-lines.ts';
import { regionFigure } from '../../draw/board-shapes.ts';
import { regionBoardText } from '../../draw/board-text.ts';
import type { RegionLevel } from '../../logic/move.ts';
import { boardLine } from '../../model/board.ts';
import { generateBoards, generatedBoardRecord } from './batches.ts';
import type { GradedBoard } from './generator.ts';

export interface GenerateRegionsFlags extends CommonFlags {
  readonly n: number;
  readonly size: number;
  readonly difficulty?: readonly RegionLevel[];
  readonly seed?: number;
  readonly format?: string;
}

export function generateRegionsAction(flags: GenerateRegionsFlags): Promise<void> {
  const { n, difficulty, seed = anySeed() } = flags;
  const levels = difficulty && [...new Set(difficulty)];
  const batches = generateBoards({ ...flags, seed, count: n, levels });
  return writeGenerated<GradedBoard, string>(flags, {
    seed,
    count: n * (levels?.length ?? 1),
    mayFail: levels !== undefined,
    formats: { terminal: 'board', pipe: 'line' },
    batches: () => batches,
    render(made, index, { format, colours }) {
      const { board, level } = made;
      if (format === 'json') return jsonLine(generatedBoardRecord(made, index, seed));
      if (format === 'svg') return regionFigure({ board });
      if (format === 'line') return `${boardLine(board)}\n`;
      return `${index > 1 ? '\n' : ''}# ${level}\n${regionBoardText({ board }, colours)}\n`;
    },
  });
}
