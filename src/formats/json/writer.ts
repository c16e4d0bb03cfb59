import { type Entry, type Game, statusOf } from '../../scoring/game.js';
import { markOf } from '../../scoring/marks.js';
import { Player } from '../../scoring/player.js';
import { type Ball, pinsOf } from '../../scoring/rules.js';
import { UNPRINTABLE } from '../../text/printable.js';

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

function playerFields(entry: Entry, notes: string): object {
  const player = entry instanceof Player ? entry : undefined;
  const frames = player?.getFrames() ?? [];
  return {
    name: entry.getName(),
    status: statusOf(entry),
    frames: frames.map((balls) => balls.map(pinsOf)),
    marks: player?.getMarks() ?? [],
    scores: frames.map((_, index) => player?.getScore(index + 1)),
    total: entry.getTotal(),
    notes,
  };
}

export function gameJson({ source, number, date, players, notes }: Game): string {
  return toJson({
    source,
    game: number,
    date,
    players: players.map((entry, index) => playerFields(entry, notes[index] ?? '')),
  });
}

/** Frames in the protocol's plain form: "X", "/" and numbers, with no filler. */
export function protocolFrames(frames: readonly (readonly Ball[])[]): string {
  const plain = frames.map((balls, frame) =>
    balls.map((ball, index) => {
      const mark = markOf(frame + 1, balls, index);
      return mark === 'X' || mark === '/' ? mark : pinsOf(ball);
    }),
  );
  return JSON.stringify(plain);
}
