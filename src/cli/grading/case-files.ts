import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { nameKey } from '../../common/names.js';
import { type Case, type Task, totalsCase } from '../../grading/cases.js';
import { roughText } from '../../parse/bytes/decode.js';
import { inNaturalOrder } from '../../input/folders.js';
import { settleJsonGame } from '../../parse/json/game.js';
import { parseJson } from '../../parse/json/text.js';
import { fieldOf } from '../../parse/json/values.js';
import { readGames } from '../../input/read-games.js';
import { bowlerOf, entriesOf } from '../../score/game.js';
import { totalsSoFar } from '../../score/replay.js';
import { attempt, Failure } from '../failure.js';
import type { Terminal } from '../terminal.js';

/** A case whose own answer is wrong would fail correct scorers, so it stops the run. */
function readTotalsCase(path: string, name: string): Case[] {
  const text = roughText(attempt(`open "${path}"`, () => readFileSync(path)));
  const parsed = parseJson(text);
  if (!('value' in parsed)) throw new Failure(`${path}: ${parsed.message}. ${parsed.hint}`);
  const scores = fieldOf(parsed.value, 'scores');
  if (scores === undefined) {
    throw new Failure(`${path}: a case is an object with "frames" and "scores"`);
  }
  const { result, diagnostics } = settleJsonGame(parsed.value, text);
  if (result?.kind !== 'bowled') {
    throw new Failure(`${path}: ${diagnostics.map(({ message }) => message).join('; ')}`);
  }
  const frames = result.player.getFrames();
  const expected = JSON.stringify(totalsSoFar(frames));
  if (JSON.stringify(scores) !== expected) {
    throw new Failure(`${path}: its "scores" are not what its frames make, which is ${expected}`);
  }
  return [totalsCase(name, frames)];
}

/** A case for each game. A slip that the reader mends is mended for the student too. */
function readCardCases(path: string, name: string, terminal: Terminal): Case[] {
  const { games, diagnostics } = readGames(attempt(`open "${path}"`, () => readFileSync(path)));
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error) {
    throw new Failure(
      `${path}${error.place ? `:${error.place.line}` : ''}: ${error.message}. ${error.hint}`,
    );
  }
  if (diagnostics.length > 0) {
    terminal.say(
      `${path}: note: programs get this file in the exact format, with its slips mended.`,
    );
  }
  return games.map((game) => {
    const players = entriesOf(game).map(({ name: player, result }) => {
      const bowler = bowlerOf(result);
      if (bowler?.getTotal() === undefined) {
        throw new Failure(
          `${path}: a case needs all the balls of a finished game, and ${player} has not got them`,
        );
      }
      return { name: player, frames: bowler.getFrames() };
    });
    if (new Set(players.map((player) => nameKey(player.name))).size < players.length) {
      throw new Failure(
        `${path}: two players have one name, so their scores could not be told apart`,
      );
    }
    return { name: games.length > 1 ? `${name}-${game.number}` : name, players };
  });
}

/** The cases in one file, or in a folder of `{"frames", "scores"}` files, or of class files. */
export function readCases(task: Task, folder: string, terminal: Terminal): Case[] {
  const [extension, read] =
    task !== 'totals' ? (['.txt', readCardCases] as const) : (['.json', readTotalsCase] as const);
  if (attempt(`open "${folder}"`, () => statSync(folder)).isFile()) {
    return read(folder, parse(folder).name, terminal);
  }
  const entries = attempt(`open "${folder}"`, () => readdirSync(folder, { withFileTypes: true }));
  const cases = inNaturalOrder(entries)
    .filter(({ name }) => !name.startsWith('.') && name.toLowerCase().endsWith(extension))
    .flatMap(({ name }) => read(join(folder, name), name.slice(0, -extension.length), terminal));
  if (cases.length === 0) {
    throw new Failure(`there are no ${extension} cases in the folder "${folder}"`);
  }
  return cases;
}
