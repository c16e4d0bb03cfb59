import { isWithinTypos } from '../../common/names.js';
import { remembering } from '../../common/remember.js';
import { narrow } from './numbers.js';

const FRAME = '(?:f|fr|frm|frame) (\\d+)';
const BALL = `(?:(?:f|fr|frm|frame|(?:score|ball|roll|throw|box|pins)(?= \\d+ [abc]$)) )?(\\d+) (?:(?:b|t|r|ball|throw|roll|shot|bowl|try) )?([123abc])`;
const PERSON = '(?:player|bowler|student|athlete|member|user|person)';
const NUMBER = '(?: ?(?:num|number|no|nr|id))?';
const anyWordOf = (words: string): string =>
  `(?:.* )?(?:${words.trim().split(/\s+/).join('|')})s?(?: .*)?`;

/** Each role with its headings, as lower-case words with digits set apart. The first match counts. */
const HEADINGS = {
  ball: BALL,
  roll: '(?:roll|ball|throw|shot|box) (\\d+)',
  split: `${BALL} split`,
  'running total': `(?:${FRAME} (?:score|total)|score (\\d+))`,
  frame: `(?:${FRAME}|(\\d+)(?: (?:st|nd|rd|th)(?: frame)?)?)`,
  game: '(?:(?:g|gm|game|round)(?: number)? (\\d+)|(\\d+) (?:st|nd|rd|th) game)(?: (?:score|scratch))?',
  player: `${PERSON}s?(?: s)?(?: ?names?)?`,
  name: '(?:your )?(?:full ?)?names?',
  'first name': 'first(?: ?name)?',
  'last name': '(?:last(?: ?name)?|surname)',
  team: '(?:team|school|club)(?: ?name)?',
  date: '(?:(?:game|bowl|match) ?)?date(?: ?(?:bowled|played|time))?|timestamp',
  week: `(?:week|wk)${NUMBER}|week of`,
  'game number': `(?:game|gm)${NUMBER}`,
  scratch: 'scratch(?: ?(?:score|total))?',
  pins: 'pins',
  score: '(?:(?:final|game|total) ?)?score',
  total: '(?:(?:final|game) ?)?total(?: ?pins)?',
  series: '(?:scratch )?series',
  handicap: '(?:handicap|hdcp|hcp|hdc)',
  'frame number': `frame${NUMBER}`,
  average: '(?:(?:entering|current|book|season|ent) )?(?:avg|ave|average)|entering',
  lane: `(?:(?:start|starting) )?(?:lanes?|pair)${NUMBER}`,
  opponent: '(?:opponents?|opp|vs|versus|against)(?: team)?',
  'points override': '(?:(?:points?|pts) )?override(?: points)?',
  games: 'games(?: ?(?:played|bowled))?|gms',
  marks: '(?:marks|frames)',
  absent: '(?:is )?(?:absent|absence|abs|blind)',
  present: 'present|attended',
  status: 'status|attendance',
  group: 'group',
  source: 'source',
  notes: 'notes',
  position: 'position',
  'stand-in score': 'stand in score',
  'refused player': 'has refused player',
  'player id': `(?:${PERSON}|usbc|card)${NUMBER}`,
  id: 'id',
  'other figure':
    anyWordOf(`lane pair avg ave average entering strike spare open split gutter foul rank
    place pos point pts won win lost loss age speed mph weight paid fee due amount cost price high low percent
    handicap hdcp hcp year number row index count`),
  other:
    anyWordOf(`location center centre alley venue house league season event tournament match ball
    pattern oil condition note comment remark memo time day weekday month opponent gender sex division class
    grade category type city state country address email phone hand squad session format tag url sub
    mood feeling weather with partner where winner`),
};

export type Role = keyof typeof HEADINGS | 'unknown';

/** Whether the column is known to hold no game, name or date. */
export function isAside(role: Role): boolean {
  return /^(other|average|lane|opponent|points override)/.test(role);
}

/** What a column holds. `numbers` are its frame and ball, or its game. */
export interface Meaning {
  readonly role: Role;
  readonly numbers: readonly number[];
  /** Whether it takes a typo to have been mended. */
  readonly isMended?: boolean;
}

const UNKNOWN: Meaning = { role: 'unknown', numbers: [] };
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six'];
let patterns: (readonly [Role, RegExp])[] | undefined;

/** A column that is lost to a typo would lose its games, or their bowlers, without a word. */
function mended(word: string, next: string | undefined): string {
  const candidates =
    /^\d/.test(next ?? '') && word !== 'name' ? ['game', 'frame'] : ['bowler', 'player'];
  return candidates.find((known) => !/(ed|s)$/.test(word) && isWithinTypos(known, word, 1)) ?? word;
}

function wordsOf(heading: string): string[] {
  const plain = narrow(heading)
    .toLowerCase()
    .replace(/\.0+\s*$/, '')
    .replace('#', ' number ');
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

function match(heading: string): Meaning {
  const typed = wordsOf(heading).map((word) => String(NUMBERS.indexOf(word) + 1 || word));
  const words = typed.map((word, index) => mended(word, typed[index + 1])).join(' ');
  patterns ??= Object.entries(HEADINGS).map(([role, pattern]) => [
    role as Role,
    new RegExp(`^(?:${pattern})$`),
  ]);
  for (const [role, pattern] of patterns) {
    const parts = pattern.exec(words)?.slice(1).filter(Boolean);
    if (parts) {
      const numbers = parts.map((part) => 'abc'.indexOf(part) + 1 || Number(part));
      return { role, numbers, isMended: words !== typed.join(' ') };
    }
  }
  return UNKNOWN;
}

const MAX_HEADING_LENGTH = 100;
/** A remark that makes a column of scores something else: "Total (with hdcp)". */
const NOT_SCRATCH = /^(?!.*\b(no|without|before|excl)).*(handicap|hdcp|hcp|avg|average|opp|team)/i;

export const meaningOf = remembering((heading): Meaning => {
  if (heading.length > MAX_HEADING_LENGTH) return UNKNOWN;
  // League software heads its games -1-, -2- and -3-.
  const whole = match(heading.replace(/^-\s?(\d)\s?-$/, 'game $1'));
  if (whole.role === 'unknown' && /\p{Ll}\p{Lu}/u.test(heading)) {
    const parted = match(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
    if (parted.role !== 'unknown') return parted;
  }
  const [, main, remark = ''] = /^(.*?\S)\s*[([](.*)[)\]]$/s.exec(heading) ?? [];
  if (main === undefined || !(whole.role === 'unknown' || isAside(whole.role))) return whole;
  const meaning = match(main);
  const isScores = /^(game|score|total|pins|series)$/.test(meaning.role);
  return isScores && NOT_SCRATCH.test(remark) ? { role: 'other figure', numbers: [] } : meaning;
});

/** The number in "Baker 2". Such a column is a whole team's game, which only a league reads. */
export function bakerNumberIn(heading: string): number | undefined {
  return Number(/^baker(?: game)? ?#?(\d+)$/i.exec(heading)?.[1]) || undefined;
}
