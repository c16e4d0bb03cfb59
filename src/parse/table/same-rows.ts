import type { Draft } from '../../common/diagnostic.js';
import { digestOf, DIGESTS } from '../../common/digest.js';
import { nameKey } from '../../common/names.js';
import { placeIn } from '../notation/lines.js';
import type { Row } from '../notation/row.js';
import type { Heading } from '../settle/card.js';
import type { WrittenGame } from '../settle/written.js';

/** A table's first rows are enough to know it by. */
const ROWS_COMPARED = 500;

/** Notices a table that has the same totals as an earlier one of its file, in any order. */
export class SameRows {
  private readonly firstLines: Map<number, number> = new Map();
  private digest: number = 0;
  private rows: number = 0;
  private games: number = 0;

  add({ date, week, game }: Heading, name: string, games: readonly WrittenGame[]): void {
    if (this.rows++ >= ROWS_COMPARED) return;
    const totals = games.flatMap(({ result }) => (result.kind === 'total' ? result.text : []));
    const text = [date, week, game, nameKey(name), ...totals].join('\0');
    this.games += totals.length;
    this.digest =
      (this.digest + digestOf(Array.from(text, (char) => char.charCodeAt(0)))) % DIGESTS;
  }

  /** One game can equal another by chance. */
  endTable(header: Row): Draft[] {
    const [digest, games] = [this.digest + this.rows, this.games];
    this.digest = this.rows = this.games = 0;
    if (games < 2) return [];
    const first = this.firstLines.get(digest) ?? header.number;
    this.firstLines.set(digest, first);
    if (first === header.number) return [];
    const message = `this table has the same rows as the one at line ${first}, and both were counted`;
    const hint =
      'Remove the copy or, if the games were bowled again, give them their own date or week.';
    return [{ code: 'repeated-games', message, hint, place: placeIn(header) }];
  }
}
