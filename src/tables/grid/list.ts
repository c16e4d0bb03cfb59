import { type Draft, isAccepted } from '../../common/diagnostic.js';
import { type Accepted, takesOther } from '../../common/readings.js';
import { isLikeTitle, isSummary } from '../../parse/notation/labels.js';
import { isBlank, isCommentLine, type Line, placeIn } from '../../parse/notation/lines.js';
import type { Row } from '../../parse/notation/row.js';
import { listQuestion, oddFiguresIn } from '../checks/list.js';
import { labelIn } from '../words/labels.js';
import { isOnlyAboutBowling } from '../words/listed.js';
import { CutLine, type Grid } from './grid.js';
import { type ListLine, splitLine } from './list-line.js';

interface SplitLine {
  readonly line: Line;
  readonly parts: ListLine | undefined;
}

const HEADINGS = ['Date', 'Week', 'Player', 'Notes', 'Series'];
const GAME_LABEL = /^(game|gm) ?#?\d*$|^(score|game)s?$/i;

/** The lines that name the bowler of the figures below. There must be two, since one could be a title. */
function namesAbove(lines: readonly SplitLine[]): Set<SplitLine> {
  const filled = lines.filter(({ line }) => !isBlank(line.text) && !isCommentLine(line.text));
  const names = filled.filter(({ line: { text }, parts }, at) => {
    const { section, date, week } = labelIn(text.trim());
    const isName =
      !parts && section !== undefined && !isOnlyAboutBowling(text) && (date ?? week) === undefined;
    const below = filled[at + 1]?.parts;
    return isName && below && nameIn(below) === '';
  });
  const isTelling = names.some(({ line }) => !isLikeTitle(line.text));
  return new Set(names.length > 1 && isTelling ? names : []);
}

function nameIn({ label }: ListLine): string {
  const { section = '', week } = labelIn(label);
  const name = week === undefined ? label : section;
  return GAME_LABEL.test(name) ? '' : name.replace(/[\s,]+(game|gm) ?#?\d+$/i, '');
}

/** Where every line has as many figures, and one ends in a figure too large for a game, that column is the series. */
function endInSeries(lines: readonly ListLine[]): boolean {
  const widths = new Set(
    lines.map(({ figures, series }) => figures.length + Number(series !== '')),
  );
  return (
    widths.size === 1 &&
    lines.some(({ series, isSeriesMarked }) => series !== '' && !isSeriesMarked)
  );
}

function cellsOf(parts: ListLine): string[] {
  const { date, label, remark, series, figures } = parts;
  return [
    date,
    String(labelIn(label).week ?? ''),
    nameIn(parts),
    remark && `(${remark})`,
    series,
    ...figures,
  ];
}

function withLastAsSeries(parts: ListLine): ListLine {
  const { series, figures } = parts;
  return series === ''
    ? { ...parts, series: figures.at(-1) ?? '', figures: figures.slice(0, -1) }
    : parts;
}

/** Turns a list into a table with a header of its own. Its other lines become titles. */
export function listGrid(
  written: readonly Line[],
  accept: Accepted | undefined,
  isSaidToBeList: boolean,
): Grid {
  const split = written.map((line) => ({
    line,
    parts:
      isCommentLine(line.text) || /^\s*lanes\b/i.test(line.text) ? undefined : splitLine(line.text),
  }));
  const figuredIn = (some: readonly SplitLine[]): ListLine[] =>
    some.flatMap(({ parts }) => (parts && !isSummary(parts.label) ? parts : []));
  const lines = endInSeries(figuredIn(split))
    ? split.map(({ line, parts }) => ({ line, parts: parts && withLastAsSeries(parts) }))
    : split;
  const names = namesAbove(lines);
  const odd = oddFiguresIn(figuredIn(lines), isSaidToBeList);
  const oddLines = new Set(odd?.lines);
  const questions: Draft[] = [];
  /** Without the figure that the user has said is no game. */
  const settled = (parts: ListLine, line: Line): ListLine => {
    if (!odd || !oddLines.has(parts)) return parts;
    const question = { ...listQuestion(odd, parts), place: placeIn(line) };
    if (takesOther({ code: question.code, about: question.about ?? '' }, accept)) return parts;
    if (!isAccepted(question, accept)) questions.push(question);
    return odd.end === undefined
      ? parts
      : { ...parts, figures: parts.figures.toSpliced(odd.end, 1) };
  };
  const rows = lines.map((one): Row => {
    const { line, parts } = one;
    const title = names.has(one) ? `Bowler: ${line.text.trim()}` : line.text.trim();
    if (!parts) return new CutLine(line, isBlank(line.text) ? [] : [title]);
    return new CutLine(line, cellsOf(settled(parts, line)));
  });
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length - HEADINGS.length), 1);
  // A lone total has no number, as it may be any game of its night.
  const games =
    width === 1 ? ['Score'] : Array.from({ length: width }, (_, at) => `Game ${at + 1}`);
  return {
    header: new CutLine({ text: '', number: 0 }, [...HEADINGS, ...games]),
    rows,
    isList: true,
    questions,
  };
}
