import type { JSONPath } from 'jsonc-parser';
import { columnIs, ignoring } from '../../common/answers.js';
import type { Draft, Place } from '../../common/diagnostic.js';
import { MAX_JSON_LENGTH } from '../../common/limits.js';
import { tidyName } from '../../common/names.js';
import { parseWeek } from '../notation/dates.js';
import { isCommentLine, type Line } from '../notation/lines.js';
import { stated, unknownScoring } from '../notation/scorings.js';
import type { Heading } from '../settle/card.js';
import type { Cards } from '../settle/cards.js';
import { readOtherLine } from '../settle/other-lines.js';
import type { LineReader } from '../settle/sink.js';
import { Titles } from '../settle/titles.js';
import type { Who } from '../settle/written.js';
import { either } from '../time/occasion.js';
import { fieldsOf } from './fields.js';
import { type Records, recordsIn } from './records.js';
import { gameIn } from './game.js';
import { JsonPlaces, parseJson } from './text.js';
import {
  fieldOf,
  isList,
  itemsOf,
  JSON_SHAPE,
  JSON_TOO_BIG,
  OTHER_JSON,
  startsJson,
  textOf,
} from './values.js';

function whoseGames(key: string, standIn: string): Draft {
  return {
    code: 'unknown-player',
    message: `do these games all belong to "${standIn}"? No key is named player, and "${key}" may be`,
    hint: "Give the bowlers' names under the key player.",
    answers: [columnIs(key, 'player', `"${key}" names the bowlers`), ignoring(key)],
    cause: key,
  };
}

/** Games with their frames, or bowl-card's own export. JSON is read whole, so its size is limited. */
export class JsonReader implements LineReader {
  private readonly titles: Titles;
  private readonly lines: string[] = [];
  private readonly others: Line[] = [];
  private length: number = -1;
  private hasBegun: boolean = false;
  private readonly places: JsonPlaces = new JsonPlaces(this.lines);

  /** `onTable` reads records that have no frames. */
  constructor(
    private readonly cards: Cards,
    private readonly onTable: (records: Records, places: JsonPlaces, around: Heading) => void,
  ) {
    this.titles = new Titles(cards);
  }

  line({ text, number }: Line): void {
    this.length += text.length + 1;
    if (this.length > MAX_JSON_LENGTH) return this.cards.stop(JSON_TOO_BIG);
    // Titles, comments and a Markdown fence become empty lines, so that line numbers hold.
    this.hasBegun ||= !isCommentLine(text) && startsJson(text, true);
    const isJson = this.hasBegun && !isCommentLine(text) && !text.startsWith('```');
    this.lines.push(isJson ? text.replace(/[\ufeff\u00a0]/g, ' ') : '');
    if (!isJson) this.others.push({ text, number });
  }

  end(): void {
    const text = this.lines.join('\n');
    if (this.hasBegun) for (const line of this.others) readOtherLine(this.titles, line);
    const parsed = this.hasBegun
      ? parseJson(text)
      : { code: 'bad-json' as const, message: 'this is not JSON', hint: JSON_SHAPE };
    if ('value' in parsed) this.read(parsed.value, text);
    else this.cards.refuseLine(parsed);
    this.cards.close();
  }

  private read(value: unknown, text: string): void {
    const { cards, titles } = this;
    const records = recordsIn(value);
    if (fieldOf(value, 'report') === 'bowl-card games') {
      itemsOf(value, 'games').forEach((game, at) => this.readExported(game, ['games', at]));
    } else if (records) {
      const around = this.within(titles.heading, fieldsOf(value, cards.declared.renames).heading);
      const { items, path } = records;
      if (!items.some((item) => isList(fieldOf(item, 'frames')))) {
        this.onTable(records, this.places, around);
      } else {
        items.forEach((item, at) => this.readRecord(item, [...path, at], around, items.length > 1));
      }
    } else if (
      text.includes('"frames"') ||
      (isList(value) && value.length > 0 && !text.includes('{'))
    ) {
      this.readRecord(value, [], titles.heading, false);
    }
    cards.close();
    if (!cards.hasGames) cards.report([OTHER_JSON]);
  }

  private within(outer: Heading, inner: Heading): Heading {
    return { ...either(inner, outer), scoring: inner.scoring ?? outer.scoring };
  }

  private readExported(game: unknown, path: JSONPath): void {
    const heading = {
      date: textOf(game, 'date') || undefined,
      week: parseWeek(textOf(game, 'week')),
      source: textOf(game, 'source') || this.cards.origin.source,
      game: textOf(game, 'game'),
      hasRefusedPlayer: fieldOf(game, 'has_refused_player') === true,
      scoring: stated(textOf(game, 'scoring') || 'traditional'),
    };
    if (heading.scoring.kind === 'unknown') {
      this.cards.refuseLine({
        ...unknownScoring(heading.scoring.text),
        place: this.places.of(path),
      });
      return this.cards.close();
    }
    const players = itemsOf(game, 'players');
    if (players.length === 0 || !players.every((player) => textOf(player, 'name'))) {
      this.cards.refuseLine({
        code: 'bad-json',
        message: 'a game of this export has lost its "players", or one of them has no "name"',
        hint: 'Put it back, or export the games again.',
        place: this.places.of(path),
      });
    }
    players.forEach((player, index) => {
      if (!textOf(player, 'name')) return;
      const who = {
        name: tidyName(textOf(player, 'name')),
        team: textOf(player, 'team') || undefined,
        notes: textOf(player, 'notes'),
      };
      this.readPlayer(
        player,
        [...path, 'players', index],
        { ...heading, position: index + 1 },
        who,
      );
    });
    this.cards.close();
  }

  /** The keys beside "frames" are headings, as a table's are. */
  private readRecord(record: unknown, path: JSONPath, around: Heading, isOneOfMany: boolean): void {
    const { origin, declared } = this.cards;
    const { name, team, total, heading, unknown } = fieldsOf(record, declared.renames);
    const who = { name: name || (team ?? origin.bowler), team };
    const question = isOneOfMany && !name && unknown && whoseGames(unknown.name, who.name);
    const doubts = question ? [{ ...question, place: this.places.of(path) }] : [];
    const game = isList(record) ? record : { ...(record as object), total };
    this.readPlayer(game, path, this.within(around, heading), who, doubts);
  }

  private readPlayer(
    player: unknown,
    path: JSONPath,
    heading: Heading,
    named: Omit<Who, 'place'>,
    doubts: readonly Draft[] = [],
  ): void {
    const frames = isList(player) ? path : [...path, 'frames'];
    const placeOf = (frame: number): Place =>
      this.places.of(frame === 0 ? frames : [...frames, frame - 1]);
    const who = { ...named, place: () => placeOf(0) };
    this.cards.add(heading, who, [gameIn(player, who.name, placeOf)], doubts);
  }
}
