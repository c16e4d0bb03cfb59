import { parseBall } from '../notation/balls.js';
import { addBall, ballFault } from '../scoring/faults.js';
import { type Ball, nextRack } from '../scoring/rules.js';

/** What the form's fields amount to so far. */
export interface FrameEntry {
  /** The legal balls, up to the first empty or wrong field. */
  readonly balls: readonly Ball[];
  /** How many fields to offer. */
  readonly fields: number;
  /** What is wrong with the field after the legal balls. */
  readonly error: string | undefined;
  readonly isWhole: boolean;
}

export function readEntry(frame: number, texts: readonly string[]): FrameEntry {
  const balls: Ball[] = [];
  let error: string | undefined;
  for (const text of texts.map((typed) => typed.trim())) {
    if (text === '' || !nextRack(frame, balls)) break;
    const written = parseBall(text);
    const code = addBall(frame, balls, written);
    if (!code) continue;
    error = ballFault(code, '', frame, balls, written).hint;
    if (/^1[1-9]$/.test(text)) error += ' For a 1 and then another ball, press Space between them.';
    break;
  }
  const isWhole = !nextRack(frame, balls);
  const fields = isWhole ? balls.length : Math.max(2, balls.length + 1);
  const hasGap = texts.slice(balls.length + 1, fields).some((text) => text.trim() !== '');
  return {
    balls,
    fields,
    isWhole,
    error: error ?? (hasGap ? 'Enter this ball first.' : undefined),
  };
}
