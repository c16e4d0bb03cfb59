import { remembering } from '../../common/remember.js';
import { wordsIn } from './labels.js';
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
  average: '(?:(?:entering|current|book|season|ent) )?(?:av|avg|ave|average)|entering',
  lane: `(?:(?:start|starting) )?(?:lanes?|pair)${NUMBER}`,
  opponent: '(?:opponents?|opp|vs|versus|against)(?: team)?',
  'points override': '(?:(?:points?|pts) )?override(?: points)?',
  games: 'games(?: ?(?:played|bowled))?|gms',
  marks: '(?:marks|frames)',
  absent: '(?:is )?(?:absent|absence|abs|blind)',
  present: 'present|attended',
  status: 'status|attendance',
  group: 'group',
  notes: 'notes',
  scoring: 'scoring(?: (?:system|method|type|format))?',
  'player id': `(?:${PERSON}|usbc|card)${NUMBER}`,
  id: 'id',
  'other figure':
    anyWordOf(`lane pair avg ave average entering strike spare open split gutter foul rank
    place pos point pts won win lost loss age speed mph weight paid fee due amount cost price high low percent
    handicap hdcp hcp year number row index count position baker`),
  other:
    anyWordOf(`location center centre alley venue house league season event tournament match ball
    pattern oil condition note comment remark memo time day weekday month opponent gender sex division class
    grade category type kind city state country address email phone hand squad session format tag url sub
    mood feeling weather with partner where winner source`),
};

export type Role = keyof typeof HEADINGS | 'unknown';

/** What a column holds. `numbers` are its frame and ball, or its game. */
export interface Meaning {
  readonly role: Role;
  readonly numbers: readonly number[];
  /** Whether it is known only by one of its words, or serves only where no better column is. */
  readonly isLoose?: boolean;
}

const UNKNOWN: Meaning = { role: 'unknown', numbers: [] };
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six'];
let patterns: (readonly [Role, RegExp])[] | undefined;

function wordsOf(heading: string): string[] {
  const plain = narrow(heading)
    .toLowerCase()
    .replace(/\.0+\s*$/, '')
    .replace('#', ' number ');
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

function match(heading: string): Meaning {
  const words = wordsOf(heading)
    .map((word) => String(NUMBERS.indexOf(word) + 1 || word))
    .join(' ');
  patterns ??= Object.entries(HEADINGS).map(([role, pattern]) => [
    role as Role,
    new RegExp(`^(?:${pattern})$`),
  ]);
  for (const [role, pattern] of patterns) {
    const parts = pattern.exec(words)?.slice(1).filter(Boolean);
    if (parts) {
      const numbers = parts.map((part) => 'abc'.indexOf(part) + 1 || Number(part));
      return { role, numbers, isLoose: /^(timestamp|school|club)/.test(words) };
    }
  }
  return UNKNOWN;
}

const MAX_HEADING_LENGTH = 100;
/** The headings with no letter: "3", "-3-", "3.1" and "#". Others, such as "9-" and "5 2", are marks. */
const NUMBERED = /^(\d+\.?|-\s?\d+\s?-|\d+[._-]\d+|#)$/;
/** A remark that makes a column of scores something else: "Total (with hdcp)". */
const NOT_SCRATCH = /^(?!.*\b(no|without|before|excl)).*(handicap|hdcp|hcp|avg|average|opp|team)/i;

const ASIDES: readonly Role[] = ['unknown', 'other', 'other figure', 'average', 'lane', 'opponent'];

function usualMeaning(heading: string): Meaning {
  // League software heads its games -1-, -2- and -3-.
  const whole = match(heading.replace(/^-\s?(\d)\s?-$/, 'game $1'));
  const [, main, remark = ''] = /^(.*?\S)\s*[([](.*)[)\]]$/s.exec(heading) ?? [];
  if (main === undefined || !ASIDES.includes(whole.role)) return whole;
  const meaning = match(main);
  const isScores = ['game', 'score', 'total', 'pins', 'series'].includes(meaning.role);
  return isScores && NOT_SCRATCH.test(remark) ? { role: 'other figure', numbers: [] } : meaning;
}

/** For a heading that is not spelled as usual, such as "bowler_nickname". The first match counts. */
const BY_WORD: readonly (readonly [Role, RegExp])[] = [
  [
    'other figure',
    /\b(max|min|mean|std|var|range|rng|best|diff|running|cum|cumulative|prize|id)\b/,
  ],
  ['other', /\b(team|coach|parent|captain|frame|hometown)\b/],
  ['name', /\b(bowler|player|name)$|^(bowler|player) \w*name$/],
  ['total', /^(sum|tot|ser|ss)$/],
  ['score', /\bscore$/],
];

/** No typo is mended, since "Gabe 1" is as likely a name as a slip. */
export const meaningOf = remembering((heading): Meaning => {
  if (heading.length > MAX_HEADING_LENGTH) return UNKNOWN;
  if (!/\p{L}/u.test(heading) && !NUMBERED.test(narrow(heading))) return UNKNOWN;
  const words = wordsIn(heading).join(' ');
  const usual = usualMeaning(heading);
  const known = usual.role === 'unknown' ? match(words) : usual;
  const isDate = /^(?!.*\b(birth|due|paid|join)).* date$/.test(words);
  if (isDate && known.role !== 'date') return { role: 'date', numbers: [], isLoose: true };
  const role = known.role === 'unknown' && BY_WORD.find(([, word]) => word.test(words))?.[0];
  return role ? { role, numbers: [], isLoose: true } : known;
});
