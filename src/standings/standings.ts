import type { Choices } from '../common/answers.js';
import { type Diagnostic, isAccepted, toDiagnostic } from '../common/diagnostic.js';
import type { Accepted } from '../common/readings.js';
import { formatDiagnostic } from '../common/show-diagnostic.js';
import { declaredBy } from '../parse/settle/declared.js';
import { totalQuestion } from '../parse/settle/recorded.js';
import { entriesOf, type Game } from '../score/game.js';
import type { StandingsChoices } from './choices.js';
import { rankedIn } from './ranking.js';
import { Season } from './season.js';
import { playerNamedIn, Selection } from './selection.js';
import type { Standing } from './standing.js';

export interface StandingsOptions
  extends
    StandingsChoices,
    Pick<Choices, 'players' | 'notPlayers' | 'same' | 'accept' | 'dateOrder'> {
  /** Is told of each question and warning, such as files that disagree and names that are alike. */
  readonly onDiagnostic?: (diagnostic: Diagnostic) => void;
}

function totalQuestionsIn(game: Game, accept: Accepted | undefined): Diagnostic[] {
  return entriesOf(game)
    .flatMap(({ mismatch }) => (mismatch === undefined ? [] : totalQuestion(mismatch)))
    .filter((question) => !isAccepted(question, accept))
    .map((question) => toDiagnostic(question, game.source, false));
}

/**
 * Each player's figures over the finished games, best average first. There are none
 * while a question is open: it goes to `onDiagnostic`, or else is the `cause` of an error.
 */
export function standings(games: Iterable<Game>, options: StandingsOptions = {}): Standing[] {
  const { handicap, onDiagnostic } = options;
  if (
    handicap &&
    ![handicap.percent, handicap.basis].every((value) => Number.isInteger(value) && value >= 0)
  ) {
    throw new RangeError('A handicap takes whole numbers, such as { percent: 90, basis: 230 }.');
  }
  if (![options.last, options.series].every((games = 1) => Number.isInteger(games) && games > 0)) {
    throw new RangeError('"last" and "series" take a whole number of games.');
  }
  const season = new Season(declaredBy(options), options);
  const diagnostics: Diagnostic[] = [];
  for (const game of games) {
    season.add(game);
    diagnostics.push(...totalQuestionsIn(game, season.declared.accept));
  }
  const selection = new Selection(season);
  diagnostics.push(...season.diagnostics(), ...selection.questions);
  const question = diagnostics.find(({ isQuestion }) => isQuestion);
  if (question && !onDiagnostic) throw new Error(formatDiagnostic(question), { cause: question });
  for (const diagnostic of diagnostics) onDiagnostic?.(diagnostic);
  if (question) return [];
  const wanted = options.player === undefined ? undefined : playerNamedIn(season, options.player);
  return selection.groups
    .flatMap((group) => rankedIn(group, season))
    .filter(({ player }) => player === (wanted?.name ?? player));
}
