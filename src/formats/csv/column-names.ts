import { isWithinTypos } from '../../text/names.js';

const FRAME = '(?:f|fr|frm|frame) (\\d+)';
const BALL = `(?:(?:f|fr|frm|frame) )?(\\d+) (?:(?:b|t|r|ball|throw|roll|shot|bowl|try) )?([123abc])`;

/** Each pattern is matched against a name's words, in lower case, with digits set apart. */
const NAMES: readonly (readonly [string, RegExp])[] = Object.entries({
  ball: BALL,
  split: `${BALL} split`,
  score: `(?:${FRAME} (?:score|total)|score (\\d+))`,
  frame: `(?:${FRAME}|(\\d+)(?: (?:st|nd|rd|th)(?: frame)?)?)`,
  game: '(?:(?:g|gm|game|round)(?: number)? (\\d+)|(\\d+) (?:st|nd|rd|th) game)(?: (?:score|scratch))?',
  player: '(?:player|bowler|student|athlete|member)s?(?: s)?(?: ?names?)?',
  name: '(?:full ?)?names?',
  first: 'first(?: ?name)?',
  last: '(?:last(?: ?name)?|surname)',
  team: 'team(?: ?name)?',
  date: '(?:(?:game|bowl) ?)?date(?: ?(?:bowled|played))?',
  number: '(?:game|gm)(?: ?(?:num|number|no|nr|id))?',
  scratch: 'scratch(?: ?(?:score|total))?',
  pins: 'pins',
  final: '(?:(?:final|game|total) ?)?score',
  total: '(?:(?:final|game) ?)?total(?: ?pins)?',
  handicap: '(?:handicap|hdcp|hcp|hdc)',
  'frame number': 'frame(?: ?(?:num|number|no))?',
  games: 'games(?: ?(?:played|bowled))?',
  source: 'source',
  status: 'status',
  marks: '(?:marks|frames)',
  series: '(?:scratch )?series',
  notes: 'notes',
}).map(([key, pattern]) => [key, new RegExp(`^${pattern}$`)]);

/** A column that is lost to a typo would lose its games, or their bowlers, without a word. */
function mended(word: string, next: string | undefined): string {
  const candidates =
    /^\d/.test(next ?? '') && word !== 'name' ? ['game', 'frame'] : ['bowler', 'player'];
  const number = ['one', 'two', 'three', 'four', 'five', 'six'].indexOf(word) + 1;
  return number > 0
    ? String(number)
    : (candidates.find((known) => !/(ed|s)$/.test(word) && isWithinTypos(known, word, 1)) ?? word);
}

/** What a column holds, as a key of `Columns`; undefined for a name that is not known. */
export function keyOf(cell: string): string | undefined {
  const plain = cell
    .toLowerCase()
    .replace(/\.0+\s*$/, '')
    .replace('#', ' number ');
  const words = (plain.match(/\p{L}+|\d+/gu) ?? [])
    .map((word, index, all) => mended(word, all[index + 1]))
    .join(' ');
  for (const [key, pattern] of NAMES) {
    const parts = pattern.exec(words)?.slice(1).filter(Boolean);
    if (parts) {
      return [key, ...parts.map((part) => 'abc'.indexOf(part) + 1 || Number(part))].join(' ');
    }
  }
  return undefined;
}
