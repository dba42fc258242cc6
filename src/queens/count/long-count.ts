import { counted } from '../../text/wording.ts';

/** A count that takes this long says so. */
export const LONG_SECONDS = 3600;

/** Such as `5 hours` or `290 years`, to two digits. */
export function roughDuration(seconds: number): string {
  const hours = seconds / 3600;
  const rough = (amount: number, unit: string): string =>
    counted(Math.round(Number(amount.toPrecision(2))), unit);
  if (hours < 48) return rough(hours, 'hour');
  const days = hours / 24;
  return days < 730 ? rough(days, 'day') : rough(days / 365, 'year');
}
