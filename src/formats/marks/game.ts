import type { Player } from '../../scoring/player.js';
import { PERFECT_GAME, PINS } from '../../scoring/rules.js';
import { checkRecorded, type Outcome, parseTotal } from '../entry.js';
import type { Line, Token } from '../lines.js';
import type { MarksLine, Naming } from './line.js';
import { readTokens, span } from './tokens.js';

interface NamedOutcome extends Outcome<Player> {
  readonly name: string;
}

function totalOf({ entry }: Outcome): number | undefined {
  return entry?.getTotal();
}

function readWithTotal(
  { name, tokens }: Naming,
  labelledTotal: Token | undefined,
  line: Line,
): NamedOutcome {
  let outcome = readTokens(name, tokens, line);
  let total = labelledTotal;

  // A bare number after a whole game is its total, unless it could be a frame too many.
  const last = tokens.at(-1);
  const figure = parseTotal(last?.text ?? '') ?? 0;
  if (!total && totalOf(outcome) === undefined && figure > PINS && figure <= PERFECT_GAME) {
    const without = readTokens(name, tokens.slice(0, -1), line);
    const bowled = totalOf(without);
    if (bowled === figure || (bowled !== undefined && figure >= 100)) {
      [outcome, total] = [without, last];
    }
  }
  const { entry, problems } = outcome;
  if (entry && total) {
    problems.push(
      ...checkRecorded(entry, {
        scores: [],
        total: Number(total.text),
        placeOf: () => span(line, [total]),
      }),
    );
  }
  return { name, entry, problems };
}

/** Scores a line. Where its name could end in several places, a whole game shows which. */
export function readMarksGame(
  { namings, total }: MarksLine,
  line: Line,
  defaultName: string,
): NamedOutcome {
  const read = ({ name, tokens }: Naming): NamedOutcome =>
    readWithTotal({ name: name || defaultName, tokens }, total, line);
  const [likeliest, ...others] = namings;
  const first = read(likeliest);
  const [chosen = first, rival] = [first, ...others.map(read)].filter(
    (outcome) => totalOf(outcome) !== undefined,
  );
  if (rival) {
    chosen.problems.unshift({
      code: 'ambiguous-name',
      message: `the name was taken as "${chosen.name}"; as "${rival.name}" the game would make ${totalOf(rival) ?? ''}`,
      hint: 'Put a colon after the name.',
      place: span(line, likeliest.tokens.slice(0, 1)),
    });
  }
  return chosen;
}
