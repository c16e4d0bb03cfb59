import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_PLAYERS } from '../../common/limits.js';
import { count } from '../../common/words.js';
import { MAX_SEED, randomGame, seededRandom } from '../../grading/generate.js';
import { trickyDealer } from '../../grading/tricky.js';
import { writeClassGame } from '../../render/class.js';
import { type Command, numberOption, textOption } from '../arguments/options.js';
import { attempt, EXIT, Failure } from '../failure.js';
import { withOutput } from '../outputs/output.js';
import type { Terminal } from '../terminal.js';

interface GenerateArguments {
  readonly players?: number;
  readonly games?: number;
  readonly seed?: number;
  readonly tricky?: boolean;
  readonly 'out-dir'?: string;
}

/** Checks every name first, so that a clash leaves the folder as it was. */
function writeFiles(
  folder: string,
  games: number,
  nextGame: () => string,
  terminal: Terminal,
): void {
  const digits = String(games).length;
  const paths = Array.from({ length: games }, (_, index) =>
    join(folder, `game${String(index + 1).padStart(digits, '0')}.txt`),
  );
  attempt(`make the folder "${folder}"`, () => mkdirSync(folder, { recursive: true }));
  const taken = paths.find((path) =>
    attempt(`write "${path}"`, () => lstatSync(path, { throwIfNoEntry: false })),
  );
  if (taken) {
    throw new Failure(
      `"${taken}" already exists, so nothing was written. Give --out-dir another folder`,
    );
  }
  for (const path of paths) {
    attempt(`write "${path}"`, () => writeFileSync(path, nextGame(), { flag: 'wx' }));
  }
  if (terminal.io.stderr.isTTY) terminal.say(`Wrote ${count(games, 'file')} in ${folder}`);
}

export const generate: Command = {
  name: 'generate',
  operands: '',
  summary: 'Make up legal games in the class format',
  options: {
    players: numberOption('players', 1, MAX_PLAYERS, 'Players in each game (default 3)'),
    games: numberOption('games', 1, 10_000_000, 'How many games (default 1)'),
    seed: numberOption('seed', 0, MAX_SEED, 'The same seed gives the same games'),
    tricky: { type: 'boolean', describe: 'Deal the games that trip scorers up among the others' },
    'out-dir': textOption('DIR', 'Write a file for each game in this folder'),
  },
  usual: ['players', 'games', 'seed', 'tricky', 'out-dir'],
  examples: [
    [
      '--games 30 --seed 7 --out-dir class',
      'Thirty files; their key is: bowl-card class -o key.csv',
    ],
  ],

  async run(operands, options: GenerateArguments, terminal) {
    if (operands.length > 0) {
      throw new Failure('generate takes only options, such as --games 30 --out-dir class');
    }
    const {
      players = 3,
      games = 1,
      seed = Math.floor(Math.random() * 1_000_000),
      'out-dir': folder,
    } = options;
    if (options.seed === undefined) terminal.say(`bowl-card: note: using --seed ${seed}`);
    const random = seededRandom(seed);
    const dealer = options.tricky ? trickyDealer() : undefined;
    const nextGame = (): string => writeClassGame(randomGame(players, random, dealer));
    if (folder !== undefined) {
      writeFiles(folder, games, nextGame, terminal);
      return EXIT.ok;
    }
    return withOutput(terminal, {}, undefined, async (output) => {
      for (let game = 0; game < games && (await output.drain()); game++) output.write(nextGame());
      return EXIT.ok;
    });
  },
};
