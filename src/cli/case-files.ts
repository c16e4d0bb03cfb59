import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../classroom/cases.js';
import { decodeWhole } from '../input/decode.js';
import { fieldOf, parseJson } from '../formats/json/parse.js';
import { settleJsonGame } from '../formats/json/reader.js';
import { totalsSoFar } from '../scoring/replay.js';
import { attempt, Failure } from './failure.js';
import { inNaturalOrder } from './inputs.js';

/** A case whose own answer is wrong would fail correct scorers, so it stops the run. */
function readCase(path: string): Case['frames'] {
  const text = decodeWhole(attempt(`open "${path}"`, () => readFileSync(path)));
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
  return frames;
}

/** The cases in a folder of `{"frames", "scores"}` files. */
export function readCases(folder: string): Case[] {
  const entries = attempt(`open "${folder}"`, () => readdirSync(folder, { withFileTypes: true }));
  const files = inNaturalOrder(entries.filter(({ name }) => /^[^.].*\.json$/i.test(name)));
  if (files.length === 0) throw new Failure(`there are no .json cases in the folder "${folder}"`);
  return files.map(({ name }) => ({
    name: name.slice(0, -'.json'.length),
    frames: readCase(join(folder, name)),
  }));
}
