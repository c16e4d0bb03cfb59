import { FRAMES, type Frames, type FrameSum, PINS } from '../score/rules.js';
import { TRADITIONAL } from '../score/scorings.js';

/** The first frame that a program got wrong. */
export interface WrongFrame {
  readonly frames: Frames;
  readonly frame: number;
}

interface Seen extends FrameSum {
  readonly frame: number;
}

type Kinds = Readonly<Record<string, (seen: Seen) => boolean>>;

/** So many failures in one narrow kind of frame are no accident. */
const FEWEST_FOR_NARROW = 2;

const NARROW: Kinds = {
  'a strike before "0 10"': ({ bonus }) => bonus[0] === 0 && bonus[1] === PINS,
  'a strike in the ninth frame': ({ frame, bonus }) => frame === FRAMES - 1 && bonus.length === 2,
  'a spare in the ninth frame': ({ frame, bonus }) => frame === FRAMES - 1 && bonus.length === 1,
  'a tenth frame that starts "0 10"': ({ frame, own }) =>
    frame === FRAMES && own[0] === 0 && own[1] === PINS,
  'a spare before a gutter ball': ({ bonus }) => bonus.length === 1 && bonus[0] === 0,
  'a strike or spare with a 0 among its bonus balls': ({ bonus }) => bonus.includes(0),
};

/** Each frame is of one of these, at least. */
const BROAD: Kinds = {
  'a frame that waits for its bonus': ({ bonus }) => bonus.includes(undefined),
  'a tenth frame with fill balls': ({ frame, own }) => frame === FRAMES && own.length === 3,
  'a strike before another strike': ({ bonus }) => bonus.length === 2 && bonus[0] === PINS,
  'a strike': ({ bonus }) => bonus.length === 2,
  'a spare': ({ bonus }) => bonus.length === 1,
  'an open frame': ({ own, bonus }) => bonus.length === 0 && own.length < 3,
  'the tenth frame': ({ frame }) => frame === FRAMES,
};

/** Words for each wrong frame, in as few kinds as cover them all, and each kind as narrow as it can be. */
export function kindsOfFrames<Wrong extends WrongFrame>(
  wrongs: readonly Wrong[],
): Map<Wrong, string> {
  const kinds = new Map<Wrong, string>();
  for (let left = wrongs; left.length > 0; left = left.filter((wrong) => !kinds.has(wrong))) {
    const covers = Object.entries({ ...NARROW, ...BROAD }).map(([words, fits]) => {
      const covered = left.filter(({ frames, frame }) =>
        fits({ ...TRADITIONAL.frameSum(frames, frame), frame }),
      );
      return {
        words,
        covered: words in NARROW && covered.length < FEWEST_FOR_NARROW ? [] : covered,
      };
    });
    const { words, covered } = covers.reduce((best, cover) =>
      cover.covered.length > best.covered.length ? cover : best,
    );
    for (const wrong of covered) kinds.set(wrong, words);
  }
  return kinds;
}
