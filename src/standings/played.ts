import type { Draft } from '../common/diagnostic.js';
import type { Player } from '../score/player.js';
import { type Ball, isFoul, isSplit, pinsOf, type Scoring } from '../score/rules.js';
import type { Night } from './occasions.js';

/** A name as it is written, with what it stands beside. */
export interface Signature {
  /** The same for one name, on any team and with any remark. */
  readonly key: string;
  readonly name: string;
  /** With any remark, such as "(sub)". */
  readonly written: string;
  readonly team: string | undefined;
  readonly section: string | undefined;
}

/** One game of those who bowled together. */
export interface Card {
  readonly night: Night;
  readonly number: number;
  readonly scoring: Scoring;
}

/** One finished game of one bowler. */
export interface Played {
  readonly who: Signature;
  readonly card: Card;
  readonly total: number;
  /** A letter for each ball, so that two games compare at a glance. `""` for a total alone. */
  readonly balls: string;
}

const FIRST_LETTER = 'A'.charCodeAt(0);
const FOUL = 11;
const SPLIT = 12;
const BETWEEN_FRAMES = ' ';

function codeOf(ball: Ball): number {
  return FIRST_LETTER + (isFoul(ball) ? FOUL : pinsOf(ball) + (isSplit(ball) ? SPLIT : 0));
}

function ballOf(letter: string): Ball {
  const code = letter.charCodeAt(0) - FIRST_LETTER;
  if (code < FOUL) return code;
  return code === FOUL ? { pins: 0, foul: true } : { pins: code - SPLIT, split: true };
}

export function ballsOf(player: Player): string {
  const codes: number[] = [];
  for (const frame of player.getFrames()) {
    for (const ball of frame) codes.push(codeOf(ball));
    codes.push(BETWEEN_FRAMES.charCodeAt(0));
  }
  return String.fromCharCode(...codes);
}

export function framesOf({ balls }: Played): Ball[][] {
  const frames: Ball[][] = [[]];
  for (const letter of balls) {
    if (letter === BETWEEN_FRAMES) frames.push([]);
    else frames.at(-1)?.push(ballOf(letter));
  }
  return frames.slice(0, -1);
}

/** A question or warning, with the file that it is about. */
export type Finding = readonly [file: string, draft: Draft];
