import { tidyName } from '../../common/names.js';
import { FRAMES } from '../../score/rules.js';
import { isLabel, summaryLabel } from '../guesses/labels.js';
import { hasBalls, likenessOf } from '../guesses/likeness.js';
import { either } from '../guesses/occasion.js';
import { passOver, readOtherLine, type Stray } from '../guesses/other-lines.js';
import { parseAbsence } from '../notation/absences.js';
import { type Line, placeIn, placeOfTokens } from '../notation/lines.js';
import { neverFall, parseTotal } from '../notation/numbers.js';
import type { ScoreLine } from '../notation/score-line.js';
import { readGameTokens, wholeTotal } from '../notation/tokens.js';
import { Cards } from '../settle/cards.js';
import type { LineReader, Source } from '../settle/source.js';
import { nameOn, readMarksLine } from './line.js';
import { type MarksLine, NamesAbove } from './names-above.js';

const STRAY: Stray = {
  message: 'these look like totals without balls',
  hint: 'Give the frames, or keep totals in a file headed "Name,Score" or "Name,Game 1,Game 2".',
};

/** A player's game a line, as on a score sheet or as pin counts. */
export class MarksReader implements LineReader {
  private readonly cards: Cards;
  private readonly names: NamesAbove = new NamesAbove((line) => this.read(line));
  private nameAbove: string | undefined;

  constructor(private readonly source: Source) {
    this.cards = new Cards(source);
  }

  line({ text, number }: Line): void {
    this.names.add({ text, number, likeness: likenessOf(text) });
  }

  end(): void {
    this.names.end();
    this.cards.close();
  }

  private read(line: MarksLine): void {
    const { cards, source } = this;
    const { likeness, heads } = line;
    if (heads !== undefined) {
      this.nameAbove = heads;
      source.explain(`${heads} is the player of the games below`, line.number);
    } else if (!hasBalls(likeness)) {
      if (!this.readAbsence(line)) readOtherLine(cards, line, STRAY, likeness);
    } else if (!this.readRunningTotals(likeness.line, line)) {
      const read = readMarksLine(likeness.line, line, () => this.nameOfUnnamed());
      if (nameOn(likeness.line) !== '') source.explainOnce('names are from the start of a line');
      if (read.date !== undefined) source.explainOnce('dates are from the start of a line');
      const who = { name: read.name, place: () => placeIn(line) };
      cards.add(either(read, source.occasion), who, [read.game]);
    }
  }

  private nameOfUnnamed(): string {
    if (this.nameAbove === undefined) {
      this.source.explainOnce("the file's name serves for a player's name");
    }
    return this.nameAbove ?? this.source.defaultPlayerName;
  }

  /** "Bo: absent" or "Bo: a140". */
  private readAbsence(line: Line): boolean {
    const [, name = '', rest = ''] = /^\s*(\p{L}[^:]*):(.{1,30})$/u.exec(line.text) ?? [];
    const result = parseAbsence(rest.trim());
    // "Division: A" is a title.
    if (!result || isLabel(name) || (rest.trim().length === 1 && rest.trim() !== 'a')) return false;
    const who = { name: tidyName(name), place: () => placeIn(line) };
    this.cards.add(this.source.occasion, who, [{ result }]);
    return true;
  }

  /** Rising figures below a game. "81 81 81 ..." may be a game of its own instead. */
  private readRunningTotals({ namings: [{ name, tokens }] }: ScoreLine, line: Line): boolean {
    if ((name !== '' && summaryLabel(name) !== 'certain') || tokens.length > FRAMES + 1) {
      return false;
    }
    const player = this.cards.playerAbove;
    const scores = tokens.map(({ text }) => parseTotal(text));
    if (!player || !neverFall(scores)) return false;
    const fits = scores.every(
      (score, index) => score === player.getScore(Math.min(index + 1, FRAMES)),
    );
    const isGame = wholeTotal(readGameTokens(name, tokens, line).balls.frames) !== undefined;
    if (!fits && (isGame || tokens.length < FRAMES)) return false;
    this.cards.checkAbove({
      scores,
      total: scores[FRAMES],
      placeOf: (frame) => placeOfTokens(line, tokens.slice(frame - 1).slice(0, 1)),
    });
    passOver(this.cards, line, 'running totals, which were checked');
    return true;
  }
}
