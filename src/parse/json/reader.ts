import type { Place } from '../../common/diagnostic.js';
import { MAX_JSON_LENGTH } from '../../common/limits.js';
import { tidyName } from '../../common/names.js';
import { either } from '../guesses/occasion.js';
import { readOtherLine, type Stray } from '../guesses/other-lines.js';
import { absenceNamed } from '../notation/absences.js';
import { parseWeek } from '../notation/dates.js';
import { readFrameWords, withFlags } from '../notation/frames.js';
import { isCommentLine, type Line } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { Cards, type Heading } from '../settle/cards.js';
import { settle, type Settled } from '../settle/settle.js';
import type { LineReader, Source } from '../settle/source.js';
import { type FlatRecord, refusal, type WrittenGame } from '../settle/written.js';
import {
  fieldOf,
  framesOf,
  isList,
  JSON_SHAPE,
  JSON_TOO_BIG,
  OTHER_JSON,
  parseJson,
  placeOfFrame,
  placesOfRecords,
  startsJson,
} from './parse.js';

const STRAY: Stray = {
  message: 'these scores are outside the JSON',
  hint: 'Move them to a file of their own, or put # in front of a title.',
};

function textOf(value: unknown, key?: string): string {
  const field = key === undefined ? value : fieldOf(value, key);
  return typeof field === 'string' || typeof field === 'number' ? String(field) : '';
}

function itemsOf(value: unknown, key: string): unknown[] {
  const field = fieldOf(value, key);
  return isList(field) ? field : [];
}

function totalIn(value: unknown): string {
  return textOf(value, 'total') || textOf(value, 'score');
}

function gameIn(value: unknown, name: string, placeOf: (frame: number) => Place): WrittenGame {
  const status = textOf(value, 'status');
  const absence = absenceNamed(status);
  if (absence) {
    const standIn = parseTotal(textOf(value, 'stand_in_score'));
    return { result: { kind: 'not-bowled', absence, standIn } };
  }
  return status === 'total-only'
    ? { result: { kind: 'total', text: totalIn(value), place: () => placeOf(0) } }
    : ballsIn(value, name, placeOf);
}

/** A list of frames, or an object that has one. */
function ballsIn(value: unknown, name: string, placeOf: (frame: number) => Place): WrittenGame {
  const words = itemsOf(value, 'frames').map((frame) => textOf(frame).trim());
  const inMarks = itemsOf(value, 'frames').some((frame) => typeof frame === 'string')
    ? readFrameWords(
        words.slice(0, 1 + words.findLastIndex(Boolean)).map((word) => word.split(/[\s,]+/)),
        name,
        placeOf,
      )
    : undefined;
  const written = inMarks?.frames ?? framesOf(fieldOf(value, 'frames') ?? value);
  if (!written) {
    const message = 'this JSON is not a list of frames';
    return refusal({ code: 'bad-json', message, hint: JSON_SHAPE, place: placeOf(0) });
  }
  const frames = withFlags(
    written,
    itemsOf(value, 'marks').map((marks) => textOf(marks)),
  );
  const scores = itemsOf(value, 'scores').map((score) => parseTotal(textOf(score)));
  const recorded = { scores, total: parseTotal(totalIn(value)), placeOf };
  return {
    result: { kind: 'balls', balls: { frames, placeOf, assumed: inMarks?.assumed }, recorded },
  };
}

/** Scores the one game of the protocol that `bowl-totals` speaks. */
export function settleJsonGame(value: unknown, text: string): Settled {
  const placeOf = (frame: number): Place =>
    placeOfFrame(text, Math.max(0, text.indexOf('"frames"')), frame);
  return settle(
    { name: 'the bowler', place: () => placeOf(0) },
    ballsIn(value, 'the bowler', placeOf),
  );
}

/** One player's frames, or bowl-card's own export. JSON is read whole, so its size is limited. */
export class JsonReader implements LineReader {
  private readonly cards: Cards;
  private readonly lines: string[] = [];
  private readonly others: Line[] = [];
  private length: number = -1;
  private hasBegun: boolean = false;
  private text: string = '';
  /** Where the latest player's frames are in the text. */
  private offset: number = -1;

  /** `onRecords` reads a list of flat objects as a table. */
  constructor(
    private readonly source: Source,
    private readonly onRecords: (records: FlatRecord[]) => void,
  ) {
    this.cards = new Cards(source);
  }

  line({ text, number }: Line): void {
    this.length += text.length + 1;
    if (this.length > MAX_JSON_LENGTH) return this.source.stop(JSON_TOO_BIG);
    // Titles, comments and a Markdown fence become empty lines, so that line numbers hold.
    this.hasBegun ||= !isCommentLine(text) && startsJson(text, true);
    const isJson = this.hasBegun && !isCommentLine(text) && !text.startsWith('```');
    this.lines.push(isJson ? text.replace(/[\ufeff\u00a0]/g, ' ') : '');
    if (!isJson) this.others.push({ text, number });
  }

  end(): void {
    this.text = this.lines.join('\n');
    if (this.hasBegun) for (const line of this.others) readOtherLine(this.cards, line, STRAY);
    const parsed = this.hasBegun
      ? parseJson(this.text)
      : { code: 'bad-json' as const, message: 'this is not JSON', hint: JSON_SHAPE };
    if ('value' in parsed) this.read(parsed.value);
    else this.cards.refuseLine(parsed);
    this.cards.close();
  }

  private read(value: unknown): void {
    const { text, source } = this;
    if (fieldOf(value, 'report') === 'bowl-card games') {
      for (const game of itemsOf(value, 'games')) this.readExported(game);
    } else if (!this.readList(value)) {
      const isGame =
        text.includes('"frames"') || (isList(value) && value.length > 0 && !text.includes('{'));
      if (isGame) this.readPlayer(value, either(occasionOf(value), source.occasion));
    }
    this.cards.close();
    if (!source.hasGames) source.report([OTHER_JSON]);
  }

  /** A list of objects, alone or under one key. The other keys may give its date and week. */
  private readList(value: unknown): boolean {
    const { text, source } = this;
    const isObject = (item: unknown): item is object =>
      typeof item === 'object' && item !== null && !isList(item);
    const lists = (isObject(value) ? Object.entries(value) : [['', value] as const]).filter(
      ([key, list]) => key !== 'frames' && isList(list) && list.length > 0 && list.every(isObject),
    );
    const [key, list] = (lists.length === 1 ? lists[0] : []) as [string?, object[]?];
    if (!list || fieldOf(value, 'frames') !== undefined) return false;
    source.occasion = either(occasionOf(value), source.occasion);
    if (list.some((item) => isList(fieldOf(item, 'frames')))) {
      for (const item of list) this.readPlayer(item, either(occasionOf(item), source.occasion));
      return true;
    }
    const places = placesOfRecords(
      text,
      text.indexOf('[', key ? text.indexOf(JSON.stringify(key)) : 0),
    );
    const outer = ['name', 'player', 'bowler', 'team'].flatMap((name): [string, unknown][] =>
      textOf(value, name) &&
      !list.some((item) => /name|player|bowler/i.test(Object.keys(item).join()))
        ? [[name, textOf(value, name)]]
        : [],
    );
    const cellOf = (field: unknown): string =>
      textOf(field) || (field === null || field === '' ? '' : JSON.stringify(field));
    this.onRecords(
      list.flatMap((item, at) => {
        const placeOf = places[at] ?? (() => placeOfFrame(text, 0, 0));
        return {
          placeOf,
          fields: new Map(
            [...outer, ...Object.entries(item)].map(([name, field]) => [name, cellOf(field)]),
          ),
        };
      }),
    );
    return true;
  }

  private readExported(game: unknown): void {
    const heading = {
      ...occasionOf(game),
      source: textOf(game, 'source') || this.source.name,
      game: textOf(game, 'game'),
      hasRefusedPlayer: fieldOf(game, 'has_refused_player') === true,
    };
    const players = itemsOf(game, 'players');
    if (players.length === 0 || !players.every((player) => textOf(player, 'name'))) {
      this.cards.refuseLine({
        code: 'bad-json',
        message: 'a game of this export has lost its "players", or one of them has no "name"',
        hint: 'Put it back, or export the games again.',
        place: placeOfFrame(this.text, this.offset + 1, 0),
      });
    }
    players.forEach((player, index) => {
      if (textOf(player, 'name')) this.readPlayer(player, { ...heading, position: index + 1 });
      else this.offset = this.text.indexOf('"frames"', this.offset + 1);
    });
    this.cards.close();
  }

  private readPlayer(player: unknown, heading: Heading): void {
    const offset = (this.offset = this.text.indexOf('"frames"', this.offset + 1));
    const placeOf = (frame: number): Place => placeOfFrame(this.text, Math.max(0, offset), frame);
    const name = textOf(player, 'name') || textOf(player, 'player') || textOf(player, 'bowler');
    const who = {
      name: tidyName(name) || this.source.defaultPlayerName,
      team: textOf(player, 'team') || undefined,
      notes: heading.source === undefined ? '' : textOf(player, 'notes'),
      place: () => placeOf(0),
    };
    this.cards.add(heading, who, [gameIn(player, who.name, placeOf)]);
  }
}

function occasionOf(value: unknown): Heading {
  return { date: textOf(value, 'date') || undefined, week: parseWeek(textOf(value, 'week')) };
}
