import { remembering } from '../../common/remember.js';
import { type Meaning, meaningOf } from '../../parse/notation/headings.js';
import { wordsIn } from '../../parse/notation/labels.js';
import { type Label, labelIn } from './labels.js';

/** A heading that may say more than its role, as "Wk1 G1" and "Mum's score" do. */
export interface Heading extends Meaning {
  readonly label?: Label;
}

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi'];

/** "Game II", "game1_score" or "Ann G1". */
function gameAmongWords(heading: string): Heading | undefined {
  const words = wordsIn(heading)
    .map((word, at) => String((at > 0 && ROMAN.indexOf(word) + 1) || word))
    .join(' ');
  const [, after, before] =
    /(?:^| )(?:g|gm|game) (\d+)(?: |$)|^(\d+) (?:g|gm|game)$/.exec(words) ?? [];
  const number = after ?? before;
  if (number === undefined || words.match(/\d+/g)?.length !== 1) return undefined;
  const rest = heading.replace(/(g|gm|game)[ _]?(\d+|[iv]+\b)|\d+ ?g\w*|score/gi, '');
  return { role: 'game', numbers: [Number(number)], label: labelIn(rest) };
}

export const headingOf = remembering((text): Heading => {
  if (!/[\p{L}\d]/u.test(text)) return meaningOf('');
  const { date, week, bowler, section = 'Score' } = labelIn(text.replace(/^w(?=\d)/i, 'Wk'));
  if (bowler !== undefined) return { role: 'game', numbers: [], label: { bowler } };
  if (date !== undefined || week !== undefined) {
    const { role, numbers } = meaningOf(section);
    return { role: role === 'score' ? 'game' : role, numbers, label: { date, week } };
  }
  const usual = meaningOf(text);
  const mayBeGame =
    usual.role === 'unknown' ||
    (usual.role === 'score' && usual.isLoose) ||
    (usual.role === 'other' && /\d$/.test(text));
  return (mayBeGame && gameAmongWords(text)) || usual;
});
