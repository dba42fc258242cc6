import { capitalised } from '../../../text/wording.ts';
import { houseTotal } from '../../constraints/digit-sets.ts';
import { nameForPlayers } from '../../constraints/index.ts';
import { TECHNIQUES } from '../../logic/catalogue.ts';
import { isPlayerTechnique, PLAYER_TECHNIQUES } from '../../logic/player/catalogue.ts';
import { rectangleType } from '../../logic/player/rectangles.ts';
import type { Moment, Move, TutorStyle } from '../moment.ts';

export function techniqueTitle(technique: Move['technique'], style: TutorStyle): string {
  if (technique === 'trial-and-error') return 'Trial and error';
  if (technique === 'forcing-net') return 'Forcing net';
  const isPlayers = isPlayerTechnique(technique) && (style === 'player' || !(technique in TECHNIQUES));
  return isPlayers
    ? PLAYER_TECHNIQUES[technique].title
    : TECHNIQUES[technique as keyof typeof TECHNIQUES].title;
}

/** The step's technique as its style and its puzzle name it. */
export const plainTitle = (moment: Moment): string =>
  ownTitle(moment) ?? techniqueTitle(moment.move.technique, moment.style);

/** The heading of a step. Players also say which form of it this is. */
export function stepTitle(moment: Moment): string {
  const title = plainTitle(moment);
  const form = moment.style === 'player' ? formOf(moment) : undefined;
  return form ? `${title} ${form}` : title;
}

/** Where the puzzle gives a step a better name than its technique has. */
function ownTitle({ move: { technique, evidence }, position }: Moment): string | undefined {
  if (evidence.kind === 'constraint' && evidence.reason)
    return capitalised(nameForPlayers(evidence.constraint));
  if (evidence.kind !== 'sum') return undefined;
  const { size } = position.board;
  const { origin } = evidence.sum;
  if (technique === 'rule-of-45') return `Rule of ${houseTotal(size)}`;
  return 'cells' in origin && origin.cells.length === 1 ? 'One-cell cage' : undefined;
}

function formOf({ move: { technique, evidence }, position }: Moment): string | undefined {
  switch (evidence.kind) {
    case 'unique-loop':
      return `type ${technique === 'unique-rectangle' ? rectangleType(evidence, position.board) : evidence.escape.type}`;
    case 'rectangle': {
      const { type } = evidence.escape;
      const open = position.emptyIn(evidence.cells);
      return type === 'hidden' ? undefined : `type ${type === 'avoidable' ? open.length : type}`;
    }
    case 'bug':
      return `(BUG+${evidence.extras.length})`;
    case 'colouring':
      return technique === 'simple-colouring' ? `(${evidence.rule})` : undefined;
    case 'inference-chain':
      if (!evidence.loop) return undefined;
      return technique === 'als-xz' ? '(doubly linked)' : '(loop)';
    default:
      return undefined;
  }
}
