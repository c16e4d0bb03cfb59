import type { Problem } from '../../diagnostics/diagnostic.js';
import type { Player } from '../../scoring/player.js';
import { bowlFrame, playerNamed } from '../../scoring/replay.js';
import { count } from '../../text/words.js';
import { checkName, checkRecorded, parseTotal } from '../entry.js';
import { MAX_PLAYERS } from '../limits.js';
import { placeIn } from '../lines.js';
import { notesOf, type Source } from '../source.js';
import { errorsOf } from './errors.js';
import { readExact } from './exact.js';
import { type ClassLine, nameOn, placeOfWords } from './line.js';
import { bestReading, isRead, type Reading } from './readings.js';
import { warningsOf } from './warnings.js';

/** The lines of one game. */
export interface GameLines {
  readonly countLine: ClassLine;
  readonly announced: number;
  readonly names: ClassLine[];
  readonly frames: ClassLine[];
  /** "Totals 300 149 187", straight after the tenth. */
  totals?: ClassLine;
}

function headErrors({ countLine, announced, names, frames }: GameLines): Problem[] {
  const place = (): Problem['place'] => placeOfWords(countLine, 0);
  if (announced > MAX_PLAYERS) {
    const message = `a game has at most ${count(MAX_PLAYERS, 'player')}`;
    return [
      {
        code: 'too-many-players',
        message,
        hint: 'Correct the count, or split the game.',
        place: place(),
      },
    ];
  }
  if (names.length !== announced) {
    const named =
      names.length > MAX_PLAYERS
        ? 'more are'
        : `${names.length} ${names.length === 1 ? 'is' : 'are'}`;
    const culprit = names[announced] ?? frames[0] ?? countLine;
    return [
      {
        code: 'player-count',
        message: `line ${countLine.number} announces ${count(announced, 'player')}, but ${named} named`,
        hint: 'Correct the count, or give each player a name on a line of its own.',
        place: placeIn(culprit),
      },
    ];
  }
  if (frames.length > 0) return [];
  return [
    {
      code: 'no-frames',
      message: 'this game has names but no frames',
      hint: 'Add a line for each frame below the names.',
      place: place(),
    },
  ];
}

/** When no line fits and all would for another number of players, that is one error, not ten. */
function wrongCountError(game: GameLines, reading: Reading): Problem | undefined {
  const [first] = game.frames;
  if (!first || reading.faults < Math.max(3, game.frames.length - 1)) return undefined;
  const bowlers = Math.floor(first.balls.length / 2);
  if (bowlers === 0 || bestReading(game.frames, bowlers).faults > 0) return undefined;
  return {
    code: 'player-count',
    message: `the frames have balls for ${count(bowlers, 'player')}, not ${game.names.length}`,
    hint: 'Make the count and the names agree with the frames.',
    place: placeIn(first),
  };
}

function totalWarnings(players: readonly Player[], totals: ClassLine): Problem[] {
  return players.flatMap((player, index) =>
    checkRecorded(player, {
      scores: [],
      total: parseTotal(JSON.stringify(totals.balls[index + 1])),
      placeOf: () => placeOfWords(totals, index + 1),
    }),
  );
}

/** Tries each reading. There are no players when none fits, or when the head has errors. */
function readLoosely(
  game: GameLines,
  names: readonly string[],
  errors: Problem[],
): { players?: Player[]; problems: Problem[] } {
  const reading = bestReading(game.frames, names.length);
  if (errors.length > 0) {
    // Frames that mostly fit the names have errors of their own; otherwise theirs are only echoes.
    const mostlyFit = reading.faults * 3 < game.frames.length;
    return { problems: mostlyFit ? [...errors, ...errorsOf(reading, names)] : errors };
  }
  if (reading.faults > 0) {
    const wrongCount = wrongCountError(game, reading);
    return { problems: wrongCount ? [wrongCount] : errorsOf(reading, names) };
  }
  const players = names.map(playerNamed);
  for (const { shape, result } of reading.lines) {
    if (isRead(result)) {
      players.forEach((player, index) => bowlFrame(player, shape.frame, result[index] ?? []));
    }
  }
  return { players, problems: warningsOf(reading, names) };
}

/** Scores a game or refuses it. */
export function readGame(game: GameLines, source: Source): void {
  const number = source.nextGameNumber();
  const names = game.names.map(nameOn);
  const longNames: Problem[] = [];
  game.names.forEach((line, index) =>
    longNames.push(...checkName(names[index] ?? '', () => placeIn(line))),
  );
  if (longNames.length > 0) return source.refuse(longNames);

  const errors = headErrors(game);
  const exact = errors.length === 0 ? readExact(names, game.frames) : undefined;
  const { players, problems } = exact
    ? { players: exact, problems: errors }
    : readLoosely(game, names, errors);
  if (players && game.totals) problems.push(...totalWarnings(players, game.totals));
  if (!players || !source.accepts(problems)) return source.refuse(problems);

  const note = notesOf(problems);
  source.score({
    source: source.name,
    number,
    date: source.date,
    players,
    notes: names.map(() => note),
    hasRefusedPlayer: false,
  });
  source.report(problems);
}
