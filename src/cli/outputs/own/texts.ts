import { stripVTControlCharacters } from 'node:util';
import { PAGE_WIDTH, widthOf, wrap } from '../../../common/terminal-text.js';
import { toJson } from '../../../render/json.js';
import { SCORINGS } from '../../../score/scorings.js';
import { isScored } from './tables.js';

const NOTICE = `(${SCORINGS.flatMap(({ notice }) => notice ?? []).join('|')})`;
const UNDER_CARD = new RegExp(
  `^(\\* split ?)?(${NOTICE}(, marked x if any stood)? ?)*((Winner|Tie): .* \\(\\d+\\))?$`,
);
const UNDER_STANDINGS = new RegExp(`^(${NOTICE}|These figures mix [\\w, -]+ scoring)\\.$`);
const ARITHMETIC = /^ {2}frame \d+ +\S+ +[\d?][\d?+= ]*(total \d+)?( {2}[a-z][\w ,?-]*)?$/;

/** Lines too short to have wrapped are not one piece of text. */
function unwrapped(lines: readonly string[]): string {
  const text = lines.join(' ');
  return wrap(text, PAGE_WIDTH).length >= lines.length ? text : '';
}

function isCard(lines: readonly string[]): boolean {
  const first = lines.findIndex((line) => line.startsWith('+-'));
  const last = lines.findLastIndex((line) => line.startsWith('+-'));
  const width = lines[first]?.length;
  return (
    /, game \d+(, |$)/.test(unwrapped(lines.slice(0, first))) &&
    lines
      .slice(first, last + 1)
      .every((line) => /^[+|].*[+|]$/.test(line) && widthOf(line) === width) &&
    lines[first + 1]?.startsWith('| Player ') === true &&
    UNDER_CARD.test(lines.slice(last + 1).join(' '))
  );
}

function isTotals(lines: readonly string[]): boolean {
  const first = lines.findIndex((line) => /^Player +Total$/.test(line));
  return (
    /, game \d+(, |$)/.test(unwrapped(lines.slice(0, Math.max(0, first)))) &&
    lines
      .slice(first)
      .every((line) => / {2}\w+$/.test(line) && widthOf(line) === lines[first]?.length)
  );
}

function isExplanation(lines: readonly string[]): boolean {
  const first = lines.findIndex((line) => ARITHMETIC.test(line));
  return (
    first > 0 &&
    unwrapped(lines.slice(0, first)) !== '' &&
    lines.slice(first).every((line) => ARITHMETIC.test(line))
  );
}

export function areCards(lines: Iterable<string>): boolean {
  const paragraph: string[] = [];
  const isOwn = (part: string[]): boolean =>
    part.length === 0 || isCard(part) || isTotals(part) || isExplanation(part);
  for (const line of lines) {
    if (line !== '') paragraph.push(stripVTControlCharacters(line));
    else if (!isOwn(paragraph.splice(0))) return false;
  }
  return isOwn(paragraph);
}

/** Each row's figures end under their headings. A long name goes on below, with no figures. */
export function areStandings([header = '', ...rows]: Iterable<string>): boolean {
  const nameEnd = header.indexOf('  Games');
  const ends = new Set([...header.matchAll(/\S+/g)].map((word) => word.index + word[0].length));
  const isRow = (line: string): boolean => {
    if (/^ {6}\S/.test(line) && widthOf(line) <= nameEnd) return true;
    const [, games, pins, average] =
      /^[ \d]{4} {2}\S.*? {2,}(\d+) +(\d+) +(\d+)[ \d.]*$/.exec(line) ?? [];
    return Math.floor(Number(pins) / Number(games)) === Number(average) && ends.has(widthOf(line));
  };
  return (
    /^Rank +Player +Games +Pins +Avg( +(Hdcp|High|Series|Strike%|Spare%))*$/.test(header) &&
    rows.every((line) => line === '' || isRow(line) || UNDER_STANDINGS.test(line))
  );
}

interface Item {
  readonly players?: readonly { frames: number[][]; scores: unknown[] }[];
  readonly scoring?: string;
}

/** bowl-card writes JSON with no spaces inside an item, an item or a field to a line. */
export function isOwnJson(lines: Iterable<string>): boolean {
  let keys: string | undefined;
  const isItem = (text: string): boolean => {
    const item = JSON.parse(text) as Item;
    const own = [item, ...(item.players?.slice(0, 1) ?? [])]
      .flatMap((part) => Object.keys(part))
      .filter((key) => key !== 'scoring')
      .join();
    return (
      toJson(item) === text &&
      own === (keys ??= own) &&
      (item.players ?? []).every(({ frames, scores }) => isScored(frames, scores, item.scoring))
    );
  };
  const isField = (text: string): boolean => toJson(JSON.parse(text)) === text;
  const FRAME =
    /^(\]\}|\{"report": "bowl-card \w+", "version": 1,( "\w+": \[)?|\{"score": .*"tests": \[)?$/;
  try {
    for (const line of lines) {
      const field = /^"\w+": (.*)[,}]$/.exec(line)?.[1];
      if (!FRAME.test(line) && !(field ? isField(field) : isItem(line.replace(/,$/, '')))) {
        return false;
      }
    }
    return true;
  } catch {
    return false;
  }
}
