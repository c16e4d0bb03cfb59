import { playOut } from '../score/replay.js';
import { FRAMES, type Frames } from '../score/rules.js';
import { type Random, randomFrames } from './generate.js';

/** Turns an ordinary game into one that trips scorers up. */
type Trap = (ordinary: Frames) => Frames;

const from =
  (frame: number, ...frames: Frames): Trap =>
  (ordinary) =>
    ordinary.toSpliced(frame - 1, frames.length, ...frames);

const TENTHS = [
  [0, 0],
  [7, 2],
  [7, 3, 0],
  [7, 3, 6],
  [7, 3, 10],
  [0, 10, 5],
  [10, 0, 0],
  [10, 4, 3],
  [10, 7, 3],
  [10, 0, 10],
  [10, 10, 0],
  [10, 10, 6],
  [10, 10, 10],
];

const TRAPS: readonly Trap[] = [
  () => playOut([], (rack) => rack.standing),
  () => playOut([], () => 0),
  from(3, [0, 10], [6, 2]),
  from(5, [10], [0, 0], [8, 2], [0, 7]),
  from(1, [10], [10], [0, 10], [10]),
  from(FRAMES - 2, [10], [10], [10, 6, 2]),
  ...TENTHS.map((tenth) => from(FRAMES, tenth)),
];

/** Every second game is a trap, dealt from a shuffled pack so that none repeats until all have come. */
export function trickyDealer(): (random: Random) => Frames {
  const pack: Trap[] = [];
  let dealt = 0;
  return (random) => {
    const ordinary = randomFrames(random);
    if (dealt++ % 2 === 1) return ordinary;
    if (pack.length === 0) pack.push(...TRAPS);
    const [trap] = pack.splice(Math.floor(random() * pack.length), 1);
    return trap?.(ordinary) ?? ordinary;
  };
}
