import type { Place, Problem } from '../../diagnostics/diagnostic.js';
import type { Player } from '../../scoring/player.js';
import { tidyName } from '../../text/names.js';
import { Cards, type Result } from '../cards.js';
import {
  checkDate,
  checkRecorded,
  type Outcome,
  parseTotal,
  scoreTotalOnly,
  scoreWritten,
} from '../entry.js';
import { MAX_JSON_LENGTH } from '../limits.js';
import { isCommentLine, type LineReader } from '../lines.js';
import { withFlags } from '../marks/frames.js';
import type { Source } from '../source.js';
import {
  fieldOf,
  framesOf,
  isList,
  JSON_SHAPE,
  JSON_TOO_BIG,
  parseJson,
  placeOfFrame,
  startsJson,
} from './parse.js';

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function numberOf(value: unknown): number | undefined {
  return parseTotal(textOf(value));
}

function itemsOf(value: unknown): unknown[] {
  return isList(value) ? value : [];
}

/** Scores a list of frames, or an object that has one. `from` is where they are in the text. */
export function scoreJsonGame(
  value: unknown,
  name: string,
  text: string,
  from: number = text.indexOf('"frames"'),
): Outcome<Player> {
  const placeOf = (frame: number): Place => placeOfFrame(text, Math.max(0, from), frame);
  const written = framesOf(fieldOf(value, 'frames') ?? value);
  if (!written) {
    const problem: Problem = {
      code: 'bad-json',
      message: 'this JSON is not a list of frames',
      hint: JSON_SHAPE,
      place: placeOf(0),
    };
    return { entry: undefined, problems: [problem] };
  }
  const frames = withFlags(written, itemsOf(fieldOf(value, 'marks')).map(textOf));
  const { entry, problems } = scoreWritten({ name, frames, placeOf });
  const scores = itemsOf(fieldOf(value, 'scores')).map(numberOf);
  if (entry) {
    problems.push(
      ...checkRecorded(entry, {
        scores,
        total: numberOf(fieldOf(value, 'total') ?? fieldOf(value, 'score')),
        placeOf,
      }),
    );
  }
  return { entry, problems };
}

/** One player's frames, or bowl-card's own export. JSON is read whole, so its size is limited. */
export class JsonReader implements LineReader {
  private readonly lines: string[] = [];
  private length: number = -1;
  private hasBegun: boolean = false;

  constructor(private readonly source: Source) {}

  line(text: string): void {
    this.length += text.length + 1;
    if (this.length > MAX_JSON_LENGTH) return this.source.stop(JSON_TOO_BIG);
    // Titles, comments and a Markdown fence become empty lines, so that line numbers hold.
    this.hasBegun ||= !isCommentLine(text) && startsJson(text, true);
    const isJson = this.hasBegun && !isCommentLine(text) && !text.startsWith('```');
    this.lines.push(isJson ? text.replace(/[\ufeff\u00a0]/g, ' ') : '');
  }

  end(): void {
    const { source } = this;
    const text = this.lines.join('\n');
    if (!this.hasBegun) {
      return source.refuse([{ code: 'bad-json', message: 'this is not JSON', hint: JSON_SHAPE }]);
    }
    const parsed = parseJson(text);
    if (!('value' in parsed)) return source.refuse([parsed]);
    const { value } = parsed;
    const isExport = fieldOf(value, 'report') === 'bowl-card games';
    // Other programs' JSON holds no game, which the pipeline reports.
    if (
      !isExport &&
      !text.includes('"frames"') &&
      (!isList(value) || value.length === 0 || text.includes('{'))
    ) {
      return;
    }

    const own = {
      source: source.name,
      date: textOf(fieldOf(value, 'date')) || source.date,
      players: [value],
    };
    const cards = new Cards(source);
    let from = -1;
    for (const game of isExport ? itemsOf(fieldOf(value, 'games')) : [own]) {
      const heading = {
        source: textOf(fieldOf(game, 'source')) || source.name,
        date: textOf(fieldOf(game, 'date')) || undefined,
        game: textOf(fieldOf(game, 'game')),
      };
      const longDate = checkDate(heading.date, () => placeOfFrame(text, 0, 0));
      for (const player of itemsOf(fieldOf(game, 'players'))) {
        const name =
          tidyName(textOf(fieldOf(player, 'name') ?? fieldOf(player, 'player'))) ||
          source.defaultPlayerName;
        from = text.indexOf('"frames"', from + 1);
        const outcome: Result =
          fieldOf(player, 'status') === 'total-only'
            ? scoreTotalOnly(name, textOf(fieldOf(player, 'total')), () => placeOfFrame(text, 0, 0))
            : scoreJsonGame(player, name, text, from);
        if (longDate) cards.refuseLine(longDate);
        else {
          cards.add(heading, name, [
            { ...outcome, notes: isExport ? textOf(fieldOf(player, 'notes')) : '' },
          ]);
        }
      }
      cards.close();
    }
  }
}
