import type { Place, Problem } from '../../diagnostics/diagnostic.js';
import { addBall, type WrittenBall } from '../../scoring/faults.js';
import { type Ball, FRAMES, nextRack, PINS, pinsOf } from '../../scoring/rules.js';
import { parseMarks } from '../written-ball.js';

/**
 * Deals balls into frames by the rules. It stops at the first illegal ball, which it leaves at
 * the end of the last frame: after that, nothing says where frames begin.
 */
export function dealIntoFrames(written: readonly WrittenBall[]): WrittenBall[][] {
  const frames: WrittenBall[][] = [];
  let balls: Ball[] = [];
  for (const ball of written) {
    if (frames.length === 0 || (frames.length < FRAMES && !nextRack(frames.length, balls))) {
      frames.push([]);
      balls = [];
    }
    frames.at(-1)?.push(ball);
    const code = addBall(frames.length, balls, ball);
    if (code === 'impossible-split') balls.push(pinsOf(ball as Ball));
    else if (code) break;
  }
  return frames;
}

const APART = /[\s,;|]+/;

/**
 * Reads a text for each frame: `7/`, or `7 /` with the balls apart. Written together, `10` is a
 * strike to some people and a 1 and a miss to others; the other frames show which, or it warns.
 */
export function readFrameTexts(
  texts: readonly string[],
  name: string,
  placeOf: (frame: number) => Place,
): { frames: WrittenBall[][]; problems: Problem[] } {
  const tenIn = texts.findIndex((text) => text.includes('10') && text.split(APART).includes('10'));
  const problems: Problem[] = [];
  let tenIsBall = false;
  if (tenIn >= 0) {
    const others = texts.filter((text) => text !== '10').join(' ');
    const writesX = /[x×]/i.test(others);
    const writesDash = /[-–—]/.test(others);
    const isApart = texts.slice(0, FRAMES - 1).some((text) => APART.test(text));
    tenIsBall = isApart || (!writesX && (writesDash || !others.includes('0')));
    if (!isApart && !(writesX && !writesDash)) {
      problems.push({
        code: 'ambiguous-ten',
        message: `${name}'s "10" in frame ${tenIn + 1} was taken as ${tenIsBall ? 'a strike' : 'one pin and a miss'}`,
        hint: 'Write X for a strike, and 1- for one pin and a miss.',
        place: placeOf(tenIn + 1),
      });
    }
  }
  const ballsOf = (part: string): WrittenBall[] => {
    if (tenIsBall && part === '10') return [PINS];
    // A word is refused whole, not by its first letter.
    return /[^\P{L}xfs]{2}/iu.test(part) ? [part] : parseMarks(part);
  };
  const frames = texts.map((text) =>
    APART.test(text) ? text.split(APART).flatMap(ballsOf) : ballsOf(text),
  );
  return { frames, problems };
}

/** Puts an export's fouls and splits, which only its marks hold, back on the balls they match. */
export function withFlags(frames: WrittenBall[][], marks: readonly string[]): WrittenBall[][] {
  return frames.map((balls, frame) => {
    const marked = parseMarks(marks[frame] ?? '');
    return balls.map((ball, index) => {
      const flagged = marked[index];
      return typeof flagged === 'object' && flagged.pins === ball ? flagged : ball;
    });
  });
}
