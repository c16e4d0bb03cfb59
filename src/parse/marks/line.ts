import type { Draft } from '../../common/diagnostic.js';
import type { Scoring } from '../../score/rules.js';
import { isErrorValue, withoutLabels } from '../notation/labels.js';
import { findDates, findWeek } from '../notation/dates.js';
import { type Line, placeIn, placeOfTokens } from '../notation/lines.js';
import type { Naming, ScoreLine } from '../notation/score-line.js';
import { readGameTokens, wholeTotal } from '../notation/tokens.js';
import { holdsRun } from '../notation/words.js';
import { badName, refusal, type WrittenGame } from '../settle/written.js';
import type { Occasion } from '../time/occasion.js';

export interface MarksGame extends Occasion {
  readonly name: string;
  readonly game: WrittenGame;
}

/** The line as it reads with its name ending at one place. `lead` is all that stands before the balls. */
interface LineUnderNaming extends ReturnType<typeof readGameTokens> {
  readonly lead: string;
  readonly name: string;
  readonly bowled: number | undefined;
}

/** The line's own name for the player, or `""`. One in quotes or before boxes is kept as it is. */
export function nameOn({ namings, nameEnd }: ScoreLine, { name }: Naming = namings[0]): string {
  return nameEnd === 'boxes' || nameEnd === 'quotes' ? name : withoutLabels(name);
}

function nameError(name: string, line: Line): Draft | undefined {
  if (isErrorValue(name)) return badName(name, placeIn(line, 0, 1));
  if (!holdsRun(name)) return undefined;
  return {
    code: 'bad-name',
    message: 'this line has a game where its name belongs',
    hint: 'Give each game a line of its own.',
    place: placeIn(line),
  };
}

/** Where a name could end in several places, a whole game shows which. */
export function readMarksLine(
  scoring: Scoring,
  cut: ScoreLine,
  line: Line,
  unnamed: () => string,
): MarksGame {
  const read = (naming: Naming): LineUnderNaming => {
    const name = nameOn(cut, naming) || unnamed();
    const { balls, total } = readGameTokens(scoring, name, naming.tokens, line);
    const bowled = cut.namings.length > 1 ? wholeTotal(scoring, balls.frames) : undefined;
    return { lead: naming.name, name, balls, total: cut.total ?? total, bowled };
  };
  const first = read(cut.namings[0]);
  const readings = cut.namings.length === 1 ? [] : [first, ...cut.namings.slice(1).map(read)];
  const whole = readings.filter(({ bowled }) => bowled !== undefined);
  const { lead, name, balls, total } = whole[0] ?? first;
  const rival = whole[1];
  const label = lead === name ? undefined : findDates(lead);
  const date = cut.date ?? label?.dates[0]?.text;
  const week = label && findWeek(label.rest);

  const isExact = cut.nameEnd === 'boxes' || cut.nameEnd === 'quotes';
  const error = isExact ? undefined : nameError(name, line);
  if (error) return { name, date, week, game: refusal(error) };
  const recorded = total && {
    scores: [],
    total: Number(total.text),
    placeOf: () => placeOfTokens(line, [total]),
  };
  const diagnostics = rival && [
    {
      code: 'ambiguous-name' as const,
      message: `is the name "${name}"? As "${rival.name}" the game would make ${rival.bowled ?? ''}`,
      proposes: `it is "${name}"`,
      cause: name,
      hint: 'Put a colon after the name.',
      place: placeOfTokens(line, cut.namings[0].tokens.slice(0, 1)),
    },
  ];
  return { name, date, week, game: { result: { kind: 'balls', balls, recorded }, diagnostics } };
}
