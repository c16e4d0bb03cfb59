import { printable } from '../../common/terminal-text.js';
import { mayBeWorkbook } from '../../parse/bytes/binary.js';
import { roughText } from '../../parse/bytes/decode.js';
import { EXIT, Failure, QuietFailure } from '../failure.js';
import type { Terminal } from '../terminal.js';
import { type Asker, pipeAsker, terminalAsker } from './asker.js';
import { firstFindingIn } from './contents.js';
import { Inputs } from './inputs.js';
import { type BadName, locate, pathFromAnswer, STDIN } from './locate.js';
import type { StandardInput } from './stdin.js';
import { expandWildcards } from './wildcards.js';

const PROMPT_HELP = [
  'Type the name of a game file or a folder, or drag one here. Tab completes a name, and q quits.',
  'A game file has the number of players, their names, and a line of balls for each frame.',
  'For reports and the other commands, run: bowl-card --help',
];

/** What cannot be read ahead, such as a pipe, is left for the run to judge. */
async function mayHoldGames(paths: readonly string[]): Promise<boolean> {
  try {
    for (const { path, isNamed, isStream } of new Inputs(paths).files.values()) {
      if (isStream || (await firstFindingIn(path, isNamed)) === 'games') {
        return true;
      }
    }
    return false;
  } catch {
    return true;
  }
}

/** Asks until it is given a name that can be read and, on a terminal, has a game in it. */
async function askForFiles(terminal: Terminal, asker: Asker, first?: BadName): Promise<string[]> {
  const { io } = terminal;
  for (let bad = first; ;) {
    if (bad) terminal.say(`bowl-card: ${bad.message}.`);
    const wayOut = bad && io.stdin.isTTY ? ' (q to quit)' : '';
    const offer =
      bad?.suggestion === undefined ? wayOut : ` (Enter for ${printable(bad.suggestion)})`;
    const answer = await asker.ask(`Game file${offer}: `);
    if (answer === undefined) {
      throw new Failure('no file to read. Name one, or use - for a game on standard input');
    }
    const word = answer.trim();
    if (/^(q|quit|exit|help)$/i.test(word) && typeof locate(word) !== 'string') {
      if (!/^help$/i.test(word)) throw new QuietFailure(EXIT.ok);
      terminal.say(...PROMPT_HELP);
      bad = undefined;
      continue;
    }
    const takesOffer =
      answer.trim() === '' || (bad?.suggestion !== undefined && /^y(es)?$/i.test(answer));
    const name = takesOffer ? bad?.suggestion : pathFromAnswer(answer);
    const found = name === undefined ? [] : expandWildcards(name).map(locate);
    const paths = found.filter((path) => typeof path === 'string');
    bad = found.find((path) => typeof path !== 'string');
    if (bad || name === undefined) continue;
    if (!io.stdin.isTTY || (await mayHoldGames(paths))) return paths;
    bad = { message: `there is no game to read in "${name}"`, suggestion: undefined };
  }
}

/** A bare number that names no file is a player count. A line of UTF-16 may be cut in its line end. */
async function isGamePiped(input: StandardInput): Promise<boolean> {
  const bytes = await input.peekLine();
  if (mayBeWorkbook(bytes)) return true;
  const number = /^[ \t]*(\d+)[ \t,;]*(?:[\r\n\ufffd]|$)/.exec(roughText(bytes))?.[1];
  return number !== undefined && typeof locate(number) !== 'string';
}

/** The readable paths for the names given. `prompt` is the flag, where one was given. */
export async function resolveNames(
  names: readonly string[],
  prompt: boolean | undefined,
  terminal: Terminal,
): Promise<string[]> {
  const { io } = terminal;
  const found = names.flatMap(expandWildcards).map(locate);
  const bad = found.filter((path) => typeof path !== 'string');
  if (names.length === 0) {
    if (!io.stdin.isTTY && (await isGamePiped(terminal.input))) return [STDIN];
    if (prompt === false) {
      throw new Failure('name a game file, or use - for a game on standard input');
    }
  } else if (bad.length === 0) {
    return found as string[];
  } else if (!(prompt ?? (io.stdin.isTTY && io.stderr.isTTY))) {
    for (const { message, suggestion } of bad) {
      terminal.say(
        `bowl-card: ${message}.${suggestion === undefined ? '' : ` Did you mean ${suggestion}?`}`,
      );
    }
    throw new QuietFailure(EXIT.usage);
  }

  const asker = io.stdin.isTTY ? await terminalAsker(terminal) : pipeAsker(terminal);
  try {
    const paths: string[] = [];
    for (const path of names.length === 0 ? [undefined] : found) {
      paths.push(...(typeof path === 'string' ? [path] : await askForFiles(terminal, asker, path)));
    }
    return paths;
  } finally {
    asker.close();
  }
}
