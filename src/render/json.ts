import { UNPRINTABLE } from '../common/terminal-text.js';
import {
  bowlerOf,
  entriesOf,
  type Entry,
  type Game,
  scoringIn,
  statusOf,
  totalOf,
} from '../score/game.js';
import { markOf } from '../score/marks.js';
import { type Ball, pinsOf } from '../score/rules.js';
import { recordedName, TRADITIONAL } from '../score/scorings.js';
import type { Column } from './table.js';

/** JSON that is safe on a terminal: `JSON.stringify` escapes only some control characters. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, field: unknown) => field ?? null).replace(
    UNPRINTABLE,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A report is an object with one list, written an item a line so that it can be streamed. */
export function jsonReportStart(list: string): string {
  return `{"report": "bowl-card ${list}", "version": 1, "${list}": [\n`;
}

export const JSON_REPORT_END = '\n]}\n';

function playerFields({ name, team, notes, result }: Entry): object {
  const player = bowlerOf(result);
  const frames = player?.getFrames() ?? [];
  return {
    name,
    status: statusOf(result),
    frames: frames.map((balls) => balls.map(pinsOf)),
    marks: player?.getMarks() ?? [],
    scores: frames.map((_, index) => player?.getScore(index + 1)),
    total: totalOf(result),
    notes,
    team,
    stand_in_score: result.kind === 'not-bowled' ? result.standIn : undefined,
  };
}

export function gameJson(game: Game): string {
  const scoring = recordedName(scoringIn(game));
  return toJson({
    source: game.source,
    game: game.number,
    date: game.date,
    players: entriesOf(game).map(playerFields),
    week: game.week,
    has_refused_player: game.hasRefusedPlayer,
    ...(scoring && { scoring }),
  });
}

/** Frames in the protocol's plain form: "X", "/" and numbers, with no filler. */
export function protocolFrames(frames: readonly (readonly Ball[])[]): string {
  const plain = frames.map((balls, frame) =>
    balls.map((ball, index) => {
      const mark = markOf(TRADITIONAL, frame + 1, balls, index);
      return mark === 'X' || mark === '/' ? mark : pinsOf(ball);
    }),
  );
  return JSON.stringify(plain);
}

/** A report whose one list has an object for each row. */
export function jsonTable<Row>(
  list: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
): string {
  const items = rows.map((row) =>
    toJson(Object.fromEntries(columns.map(({ name, value }) => [name, value(row)]))),
  );
  return jsonReportStart(list) + items.join(',\n') + JSON_REPORT_END;
}
