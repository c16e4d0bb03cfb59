import { nameKey } from '../../text/names.js';
import { Cards } from '../cards.js';
import { MAX_PLAYERS } from '../limits.js';
import { isCommentLine, type Line, type LineReader, placeIn } from '../lines.js';
import type { Source } from '../source.js';
import { readMarksGame } from './game.js';
import { parseMarksLine } from './line.js';
import { totalsAfterName } from './words.js';

/** A player's game a line, as on a score sheet or as pin counts. */
export class MarksReader implements LineReader {
  private readonly cards: Cards;
  private readonly namesMet: Set<string> = new Set();

  constructor(private readonly source: Source) {
    this.cards = new Cards(source);
  }

  line(text: string, number: number): void {
    if (isCommentLine(text)) return;
    const marks = parseMarksLine(text);
    if (!marks) return this.title({ text, number });
    const result = readMarksGame(marks, { text, number }, this.source.defaultPlayerName);
    if (this.namesMet.size < MAX_PLAYERS) this.namesMet.add(nameKey(result.name));
    const heading = { source: this.source.name, date: marks.date ?? this.source.date, game: '' };
    this.cards.add(heading, result.name, [result]);
  }

  end(): void {
    this.cards.close();
  }

  /** "Room: 101" is a title, but not "Ann: 180" below Ann's games, nor a name and three scores. */
  private title(line: Line): void {
    const found = totalsAfterName(line.text);
    if (!found || (found.totals < 3 && !this.namesMet.has(nameKey(found.name)))) {
      return this.cards.close();
    }
    this.cards.refuseLine({
      code: 'stray-data',
      message: 'these look like totals without balls',
      hint: 'Give the frames, or keep totals in a file headed "Name,Score" or "Name,Game 1,Game 2".',
      place: placeIn(line),
    });
  }
}
