import type { JSONPath } from 'jsonc-parser';
import type { Draft, Place } from '../../common/diagnostic.js';
import { MAX_JSON_LENGTH } from '../../common/limits.js';
import { tidyName } from '../../common/names.js';
import type { Scoring } from '../../score/rules.js';
import { TRADITIONAL } from '../../score/scorings.js';
import { leaveOut } from '../judge/leave-out.js';
import { readOtherLine, type Stray } from '../judge/other-lines.js';
import { parseWeek } from '../notation/dates.js';
import { isCommentLine, type Line } from '../notation/lines.js';
import type { Renames } from '../notation/renames.js';
import { parseScoring, unknownScoring } from '../notation/scorings.js';
import type { Heading } from '../settle/card.js';
import { Cards } from '../settle/cards.js';
import type { LineReader, Source } from '../settle/source.js';
import { exportedAs, type FlatRecord, type Who } from '../settle/written.js';
import { either, type Occasion } from '../time/occasion.js';
import { Fields, hasScoresBelow, NESTED_JSON, Strangers } from './fields.js';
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

const STRAY: Stray = {
  message: 'these scores are outside the JSON',
  hint: 'Move them to a file of their own, or put # in front of a title.',
};

/** One player's frames, or bowl-card's own export. JSON is read whole, so its size is limited. */
export class JsonReader implements LineReader {
  private readonly cards: Cards;
  private readonly lines: string[] = [];
  private readonly others: Line[] = [];
  private length: number = -1;
  private readonly strangers: Strangers = new Strangers();
  private hasBegun: boolean = false;
  private readonly places: JsonPlaces = new JsonPlaces(this.lines);

  /** `onRecords` reads a list of flat objects as a table, all of one occasion unless they say. */
  constructor(
    private readonly source: Source,
    private readonly renames: Renames,
    private readonly onRecords: (records: FlatRecord[], occasion: Occasion) => void,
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
    const text = this.lines.join('\n');
    if (this.hasBegun) for (const line of this.others) readOtherLine(this.cards, line, STRAY);
    const parsed = this.hasBegun
      ? parseJson(text)
      : { code: 'bad-json' as const, message: 'this is not JSON', hint: JSON_SHAPE };
    if ('value' in parsed) this.read(parsed.value, text);
    else this.cards.refuseLine(parsed);
    this.cards.close();
  }

  private read(value: unknown, text: string): void {
    const { source } = this;
    if (fieldOf(value, 'report') === 'bowl-card games') {
      itemsOf(value, 'games').forEach((game, at) => this.readExported(game, ['games', at]));
    } else if (!this.readList(value)) {
      const isGame =
        text.includes('"frames"') || (isList(value) && value.length > 0 && !text.includes('{'));
      if (isGame) this.readRecord(value, [], source.occasion);
    }
    this.cards.close();
    if (!source.hasGames) source.report([OTHER_JSON]);
  }

  /** A list of objects, alone or under one key. The other keys may give its date, week and scoring. */
  private readList(value: unknown): boolean {
    const { places } = this;
    const isObject = (item: unknown): item is object =>
      typeof item === 'object' && item !== null && !isList(item);
    const lists = (isObject(value) ? Object.entries(value) : [['', value] as const]).filter(
      ([key, list]) => key !== 'frames' && isList(list) && list.length > 0 && list.every(isObject),
    );
    const [key, list] = (lists.length === 1 ? lists[0] : []) as [string?, object[]?];
    if (!list || fieldOf(value, 'frames') !== undefined) return false;
    this.source.titleScoring = this.scoringOf(value) ?? this.source.titleScoring;
    const occasion = either(new Fields(value, this.renames).occasion, this.source.occasion);
    const pathOf = (at: number): JSONPath => (isList(value) ? [at] : [key ?? '', at]);
    if (list.some((item) => isList(fieldOf(item, 'frames')))) {
      list.forEach((item, at) => this.readRecord(item, pathOf(at), occasion));
      return true;
    }
    // A record with a score of its own and no player, over nested scores, is a match and not a game.
    const nested = list.findIndex((item) => {
      const fields = hasScoresBelow(item) && new Fields(item, this.renames);
      return fields && fields.total !== '' && fields.name === '';
    });
    if (nested >= 0) {
      this.cards.refuseLine({ ...NESTED_JSON, place: places.ofValue(pathOf(nested)) });
      return true;
    }
    for (const inner of new Set(
      list.flatMap((item) =>
        Object.keys(item).filter((name) => hasScoresBelow({ [name]: fieldOf(item, name) })),
      ),
    )) {
      leaveOut(this.source, 'other-figures', { kind: 'column', name: inner });
    }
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
        const placeOf = (name: string | undefined): Place =>
          name === undefined ? places.ofValue(pathOf(at)) : places.ofKey(pathOf(at), name);
        return {
          placeOf,
          fields: new Map(
            [...outer, ...Object.entries(item)].map(([name, field]) => [name, cellOf(field)]),
          ),
        };
      }),
      occasion,
    );
    return true;
  }

  private readExported(game: unknown, path: JSONPath): void {
    const heading = {
      date: textOf(game, 'date') || undefined,
      week: parseWeek(textOf(game, 'week')),
      source: textOf(game, 'source') || this.source.name,
      game: textOf(game, 'game'),
      hasRefusedPlayer: fieldOf(game, 'has_refused_player') === true,
    };
    const recorded = textOf(game, 'scoring');
    this.source.recordedScoring = recorded === '' ? TRADITIONAL : parseScoring(recorded);
    if (!this.source.recordedScoring) {
      this.cards.refuseLine({ ...unknownScoring(recorded), place: this.places.ofValue(path) });
      return this.cards.close();
    }
    const players = itemsOf(game, 'players');
    if (players.length === 0 || !players.every((player) => textOf(player, 'name'))) {
      this.cards.refuseLine({
        code: 'bad-json',
        message: 'a game of this export has lost its "players", or one of them has no "name"',
        hint: 'Put it back, or export the games again.',
        place: this.places.ofValue(path),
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
  private readRecord(record: unknown, path: JSONPath, around: Occasion): void {
    const fields = new Fields(record, this.renames);
    this.source.recordedScoring = this.scoringOf(record);
    const name = fields.name || fields.text('team') || this.source.defaultPlayerName;
    const who = { name, team: fields.text('team') || undefined };
    const question = fields.name ? undefined : this.strangers.watch(fields, name);
    const doubts = question ? [{ ...question, place: this.places.ofValue(path) }] : [];
    const game = isList(record) ? record : { ...(record as object), total: fields.total };
    this.readPlayer(game, path, either(fields.occasion, around), who, doubts);
  }

  private scoringOf(record: unknown): Scoring | undefined {
    const text = textOf(record, 'scoring');
    this.source.noteNearScoring(text);
    return parseScoring(text);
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
      frame === 0 ? this.places.ofValue(frames) : this.places.ofFrame([...frames, frame - 1]);
    const who = { ...named, place: () => placeOf(0) };
    this.cards.add(
      heading,
      who,
      [exportedAs(gameIn(player, who.name, placeOf), heading.source !== undefined)],
      doubts,
    );
  }
}
