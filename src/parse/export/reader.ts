import { unguardMarks } from '../../common/guard.js';
import { remembering } from '../../common/remember.js';
import type { Scoring } from '../../score/rules.js';
import { absenceNamed } from '../notation/absences.js';
import { ballsInBoxes, framesBegun } from '../notation/boxes.js';
import { cellsOf, DelimitedRow, unpairedQuotes } from '../notation/cells.js';
import { withFlags } from '../notation/frames.js';
import { isBlank, type Line, placeIn } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, nameAt, type Row, textAt } from '../notation/row.js';
import { stated, unknownScoring } from '../notation/scorings.js';
import type { Cards } from '../settle/cards.js';
import { readOtherLine } from '../settle/other-lines.js';
import { scoringUnder } from '../settle/settle.js';
import type { LineReader } from '../settle/sink.js';
import { Titles } from '../settle/titles.js';
import { recordedIn, type WrittenResult } from '../settle/written.js';
import { type ExportHeader, exportHeaderIn } from './header.js';

const statedOrTraditional = remembering((text) => stated(text || 'traditional'));

function resultIn(row: Row, { at, boxes, scores }: ExportHeader, scoring: Scoring): WrittenResult {
  const status = cellAt(row, at.status);
  const absence = status === 'complete' ? undefined : absenceNamed(status);
  if (absence) {
    return { kind: 'not-bowled', absence, standIn: parseTotal(cellAt(row, at.stand_in_score)) };
  }
  const total = cellAt(row, at.total);
  if (framesBegun(row, boxes).length === 0 && status !== 'unfinished') {
    return { kind: 'total', text: total, place: () => row.placeOf(at.total ?? 0), meansZero: true };
  }
  const balls = ballsInBoxes(scoring, row, boxes);
  // Only the marks hold fouls and splits.
  const marks = cellAt(row, at.marks);
  const frames = /[(F]/.test(marks) && withFlags(balls.frames, unguardMarks(marks).split(' '));
  const recorded = recordedIn(row, scores, at.total);
  return { kind: 'balls', balls: frames ? { ...balls, frames } : balls, recorded };
}

/** bowl-card's own CSV export, or its tab. Each row means just what it says, so any length is read as it comes. */
export class ExportReader implements LineReader {
  private header: ExportHeader | undefined;
  private readonly titles: Titles;

  constructor(private readonly cards: Cards) {
    this.titles = new Titles(cards);
  }

  line(line: Line | Row): void {
    const { cards } = this;
    const another = exportHeaderIn(line.text);
    if (another) {
      this.header = another;
      return cards.close();
    }
    const { header } = this;
    if (isBlank(line.text)) return;
    const cells = 'cells' in line ? line.cells : cellsOf(line.text, header?.delimiter ?? ',');
    if (!header || (cells && cells.length <= (header.at.total ?? 0))) {
      return readOtherLine(this.titles, line);
    }
    if (!cells) return cards.refuseLine(unpairedQuotes(line));
    this.read('cells' in line ? line : new DelimitedRow(line, cells, header.delimiter), header);
  }

  end(): void {
    this.cards.close();
  }

  private read(row: Row, header: ExportHeader): void {
    const { cards } = this;
    const { at, headings, columns, boxes } = header;
    const name = nameAt(row, [at.player]);
    if (name === '') {
      const hint = 'Put the name back, or remove the row.';
      return cards.refuseLine({
        code: 'bad-name',
        message: 'this row of the export has no player',
        hint,
        place: placeIn(row),
      });
    }
    // A report of totals has no balls for a game that stopped early, and records no scoring.
    const isTotals = boxes.length === 0;
    if (isTotals && cellAt(row, at.status) === 'unfinished') return;
    const scoring = isTotals ? undefined : statedOrTraditional(cellAt(row, at.scoring));
    if (scoring?.kind === 'unknown') {
      return cards.refuseLine({
        ...unknownScoring(scoring.text),
        place: row.placeOf(at.scoring ?? 0),
      });
    }
    const { source } = cards.origin;
    const heading = {
      source: textAt(row, at.source) || source,
      game: cellAt(row, at.game),
      date: textAt(row, at.date) || undefined,
      week: parseTotal(cellAt(row, at.week)),
      position: parseTotal(cellAt(row, at.position)),
      hasRefusedPlayer: /^(yes|true|1)$/i.test(cellAt(row, at.has_refused_player)),
      scoring,
    };
    const who = {
      name,
      team: nameAt(row, [at.team]) || undefined,
      notes: textAt(row, at.notes),
      place: () => row.placeOf(at.player ?? 0),
      row: cards.sink.keepsRows
        ? { source, row, headings, columns, cells: row.cells, lane: cellAt(row, at.lane) }
        : undefined,
    };
    cards.add(heading, who, [
      { result: resultIn(row, header, scoringUnder(scoring, cards.declared)) },
    ]);
  }
}
