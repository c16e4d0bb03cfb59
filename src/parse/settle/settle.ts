import type { Draft, Place } from '../../common/diagnostic.js';
import { MAX_NAME_LENGTH } from '../../common/limits.js';
import { takesOther } from '../../common/readings.js';
import { type Result, TotalOnly } from '../../score/game.js';
import type { Player } from '../../score/player.js';
import { PERFECT_GAME, type Scoring } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { parseTotal } from '../notation/numbers.js';
import { type ScoringNote, whichScoring } from '../notation/scorings.js';
import { otherTotalQuestion, scoreBalls, suggestNoTap } from './balls.js';
import type { Declared } from './declared.js';
import { checkRecorded } from './recorded.js';
import type { Who, WrittenGame, WrittenResult, WrittenTotal } from './written.js';

export function checkName(name: string, place: () => Place): Draft | undefined {
  if (name.length <= MAX_NAME_LENGTH || Array.from(name).length <= MAX_NAME_LENGTH) {
    return undefined;
  }
  const message = `a name is longer than ${MAX_NAME_LENGTH} characters`;
  return { code: 'name-too-long', message, hint: 'Shorten it.', place: place() };
}

function scoreTotal(
  scoring: Scoring,
  name: string,
  { text, place, meansZero }: WrittenTotal,
  found: Draft[],
): Result | undefined {
  const total = parseTotal(text);
  if (total === undefined || total > PERFECT_GAME) {
    const message = `${name} has a total of "${text.slice(0, 20)}"`;
    const hint = `A game's total is a whole number from 0 to ${PERFECT_GAME}; leave it empty for a game not bowled.`;
    found.push({ code: 'bad-total', message, hint, place: place() });
    return undefined;
  }
  if (total === 0 && !meansZero) {
    found.push({
      code: 'zero-total',
      message: `did ${name} bowl this game? Its total is 0`,
      hint: 'Leave a game not bowled empty, or write a for an absentee.',
      proposes: 'it was not bowled',
      asWritten: 'it is a game of no pins',
      cause: name,
      place: place(),
    });
    return { kind: 'not-bowled', absence: 'absent', standIn: undefined };
  }
  return { kind: 'total-only', player: new TotalOnly(name, total, scoring) };
}

function resultOf(
  scoring: Scoring,
  name: string,
  written: WrittenResult,
  found: Draft[],
): Result | undefined {
  switch (written.kind) {
    case 'balls':
    case 'bowled': {
      const player =
        'player' in written ? written.player : scoreBalls(scoring, name, written.balls, found);
      const mismatch = player && written.recorded && checkRecorded(player, written.recorded);
      if (mismatch) found.push(mismatch);
      if (!player && written.kind === 'balls') suggestNoTap(scoring, written.balls, found);
      return player && { kind: 'bowled', player };
    }
    case 'total':
      return scoreTotal(scoring, name, written, found);
    case 'not-bowled':
      return written;
    case 'refused':
      return undefined;
  }
}

/** There is no result when a diagnostic is an error. */
export interface Settled {
  readonly result: Result | undefined;
  readonly diagnostics: Draft[];
}

type Said = Pick<Declared, 'scoring' | 'accept'>;

export function scoringUnder(note: ScoringNote | undefined, { scoring }: Said): Scoring {
  return note?.kind === 'stated' ? note.scoring : (scoring ?? TRADITIONAL);
}

/** The question that a game's balls raise, where nothing settles which scoring holds. */
function scoringQuestion(note: ScoringNote, player: Player): Draft | undefined {
  switch (note.kind) {
    case 'stated':
      return undefined;
    case 'mentioned':
      return otherTotalQuestion(note.scoring, player);
    case 'unknown':
      return whichScoring(note.text);
  }
}

/** Makes a 0 a game of no pins, where the user has said so of this line. */
export function withZeroSettled(
  game: WrittenGame,
  subject: () => string,
  { accept }: Said,
): WrittenGame {
  const { result } = game;
  const isZero = result.kind === 'total' && parseTotal(result.text) === 0;
  return isZero && takesOther({ code: 'zero-total', about: subject() }, accept)
    ? { ...game, result: { ...result, meansZero: true } }
    : game;
}

/** Scores and checks what was written, whatever its format. */
export function settle(
  { name, place }: Who,
  { result, diagnostics }: WrittenGame,
  note?: ScoringNote,
  declared: Said = {},
): Settled {
  const longName = checkName(name, place);
  if (longName) return { result: undefined, diagnostics: [longName] };
  const found = diagnostics ? [...diagnostics] : [];
  const scored = resultOf(scoringUnder(note, declared), name, result, found);
  const isOpen = note && !declared.scoring && scored?.kind === 'bowled';
  const question = isOpen && scoringQuestion(note, scored.player);
  if (question) found.push({ ...question, place: place() });
  return { result: scored, diagnostics: found };
}
