import { type Draft, isAccepted } from '../../common/diagnostic.js';
import { personKey } from '../../common/names.js';
import { takesOther } from '../../common/readings.js';
import { absenceInName } from '../../parse/notation/absences.js';
import { isErrorValue } from '../../parse/notation/labels.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { cellAt, type Row } from '../../parse/notation/row.js';
import { type Heading, subjectOf } from '../../parse/settle/card.js';
import type { Cards } from '../../parse/settle/cards.js';
import { isAmong } from '../../parse/settle/declared.js';
import { type Owner, ownerOfNameless, teamOrFile } from '../../parse/settle/nameless.js';
import { scoringUnder } from '../../parse/settle/settle.js';
import { leaveOut } from '../../parse/settle/sink.js';
import { badName, type Who, type WrittenGame } from '../../parse/settle/written.js';
import { either } from '../../parse/time/occasion.js';
import { laterNote } from '../../parse/notation/scorings.js';
import type { Scoring } from '../../score/rules.js';
import { doubtfulAbove, gamesOrNot } from '../checks/titles.js';
import { columnsIn, type Group } from '../plan/groups.js';
import type { Label } from '../words/labels.js';
import { asNotBowled, statusOf } from './absences.js';
import { shortRowQuestion } from './damage.js';
import { gamesIn } from './games.js';
import type { Entry } from './items.js';
import { cellsWithNight } from './night-columns.js';

/** What holds for all the rows of one panel. */
export interface Reading {
  readonly cards: Cards;
  /** For games that name nobody. */
  readonly bowler: string;
  readonly isList: boolean;
  readonly hasOneTeam: boolean;
  readonly headings: readonly string[];
  readonly nightColumns: readonly number[];
  /** Whether any row of games has a name. If none has, the column of names is as good as absent. */
  readonly hasNames: boolean;
  /** Whether any row has its series. */
  readonly hasSums: boolean;
  /** For each nameless row, the last name above it. */
  readonly namesAbove: ReadonlyMap<Entry, string>;
  /** Every label over a row, and over one group's columns. */
  readonly titlesOver: (row: Row, group: Group) => readonly string[];
  readonly oddNames: ReadonlyMap<string, Draft>;
  /** The name of the file or tab, or the title, that puts the figures under a label in doubt. */
  readonly doubtfulTitle: (label: Label) => string | undefined;
}

function whoseRow(above: string | undefined): Draft {
  return {
    code: 'name-above',
    message: 'whose games are these? The row has no name',
    hint: 'Type the name, or Total if it is a summary.',
    proposes: above === undefined ? undefined : 'it takes the name above it',
    otherwise: 'it is a summary',
    cause: '',
  };
}

function ownerOf(
  entry: Entry,
  label: Label,
  { cards: { declared }, bowler, hasOneTeam, hasNames, namesAbove, oddNames }: Reading,
): Owner {
  const { name, context } = entry;
  if (name !== '') {
    return {
      name,
      question:
        oddNames.size === 0 || isAmong(declared.players, name)
          ? undefined
          : oddNames.get(personKey(name)),
    };
  }
  if (label.bowler) return { name: label.bowler };
  if (hasNames) {
    return { name: namesAbove.get(entry) ?? '', question: whoseRow(namesAbove.get(entry)) };
  }
  const isTitleBowler = isAmong(declared.players, label.section ?? '');
  if (!context.team || isTitleBowler) return ownerOfNameless(label.section ?? '', bowler, declared);
  return hasOneTeam ? teamOrFile(context.team, bowler, declared) : { name: context.team };
}

function figuresIn(row: Row, { games, sums }: Group): string {
  return [...games.flatMap(columnsIn), ...sums].map((at) => cellAt(row, at)).join();
}

export function whoIn(
  entry: Omit<Entry, 'kind'>,
  name: string,
  label: Label,
  { cards, headings, titlesOver, nightColumns }: Reading,
  group?: Group,
): Who {
  const { row, panel, context } = entry;
  const { columns, names, at } = panel;
  const { source } = cards.origin;
  return {
    name,
    team: context.team || panel.team,
    section: label.section,
    figures: group && (() => figuresIn(row, group)),
    place: () => row.placeOf(names[0] ?? at.team ?? 0),
    row: cards.sink.keepsRows
      ? {
          source,
          row,
          headings,
          columns,
          cells: cellsWithNight(entry, nightColumns),
          lane: context.lane,
          titles: group && titlesOver(row, group),
        }
      : undefined,
  };
}

/** From the row, else from the titles, else from the name of the file or tab. */
export function headingOf(
  { row, panel, context }: Omit<Entry, 'kind'>,
  label: Label,
  { origin }: Cards,
): Heading {
  const { date, week } = either(
    context.when,
    either({ date: label.date, week: label.week }, origin.occasion),
  );
  return {
    date,
    week,
    game: cellAt(row, panel.at['game number']),
    scoring: laterNote(label.scoring, context.scoring),
  };
}

/** Zeros in every game are a night not bowled. A league still asks, since the scores may not have been typed yet. */
function areAllZeros(games: readonly WrittenGame[]): boolean {
  return (
    games.length > 1 &&
    games.every(
      ({ result }) => result.kind === 'total' && !result.meansZero && parseTotal(result.text) === 0,
    )
  );
}

/** The games as the row's status and name have them, and the name without a remark such as "(absent)". */
function withAbsence(
  entry: Entry,
  group: Group,
  written: { name: string; games: WrittenGame[] },
  scoring: Scoring,
  { declared, sink }: Cards,
  subject: () => string,
): { name: string; games: WrittenGame[]; question?: Draft | undefined } {
  const { row, panel } = entry;
  const inName = !isAmong(declared.players, entry.name) && absenceInName(entry.name);
  // A row with balls was bowled, even under a name such as "Blind".
  const isNamed = inName && written.games[0]?.result.kind !== 'balls';
  const isZeros =
    !sink.gameless && !declared.accept?.has('zero-game') && areAllZeros(written.games);
  const status =
    statusOf(row, written.name, panel) ??
    (isNamed ? inName : isZeros && { absence: 'absent' as const });
  if (!status) return written;
  const { absence } = status;
  const question = 'question' in status ? status.question : undefined;
  const name = inName ? inName.name : written.name;
  if (written.games.length === 0) {
    const result = { kind: 'not-bowled', absence, standIn: undefined } as const;
    return {
      name,
      games: group.games.map((plan) => ({
        result,
        number: plan.kind === 'total' ? plan.number : undefined,
      })),
    };
  }
  const games = written.games.map((game) => asNotBowled(game, absence, scoring));
  if (games.every((game, at) => game === written.games[at])) return { name, games };
  if (!question || isAccepted({ ...question, about: subject() }, declared.accept)) {
    leaveOut(sink, 'not-bowled', { kind: 'row', name, line: row.number });
  }
  return { name, games, question };
}

/** Gives the cards one group of a row's games. Nothing here looks at another row. */
export function readEntry(entry: Entry, group: Group, label: Label, reading: Reading): void {
  const { row, panel, context } = entry;
  const { cards } = reading;
  const { declared, sink } = cards;
  const heading = headingOf(entry, label, cards);
  const scoring = scoringUnder(heading.scoring, declared);
  const owner = ownerOf(entry, label, reading);
  const subject = (): string =>
    subjectOf(
      { name: owner.name, figures: () => figuresIn(row, group), place: () => row.placeOf(0) },
      heading,
      cards.origin.source,
    );
  const isOtherTaken = (code: string): boolean =>
    !!declared.accept?.size && takesOther({ code, about: subject() }, declared.accept);
  const turnsMisses = panel.mayTurnMisses && !isOtherTaken('negative-frame');
  const written = gamesIn({ row, name: owner.name, scoring, turnsMisses }, panel, group);
  for (const word of written.words) {
    leaveOut(sink, 'word', { kind: 'cell', name: word, line: row.number });
  }
  const { name, games, question } = withAbsence(
    entry,
    group,
    { name: owner.name, games: written.games },
    scoring,
    cards,
    subject,
  );
  if (games.length === 0) {
    if (group.sums.some((at) => parseTotal(cellAt(row, at)))) {
      leaveOut(sink, 'only-series', { kind: 'row', name, line: row.number });
    }
    return sink.gameless?.(whoIn(entry, entry.name || context.team, label, reading), heading);
  }

  const title = reading.doubtfulTitle(label) ?? doubtfulAbove(context);
  const isNameless = owner.question?.code === 'name-above' && isOtherTaken('name-above');
  if (
    isNameless ||
    isAmong(declared.notPlayers, title ?? '') ||
    isAmong(declared.notPlayers, label.section ?? '')
  ) {
    return leaveOut(sink, 'declared', {
      kind: 'row',
      name: isNameless ? row.text : name,
      line: row.number,
    });
  }
  const who = whoIn(entry, name, label, reading, group);
  const errorValue = [name, context.team].find(isErrorValue);
  if (errorValue) return cards.refuseLine(badName(errorValue, who.place()));
  const doubts = [
    title !== undefined && !isAmong(declared.players, title) && gamesOrNot(title),
    owner.question,
    question && { ...question, about: subject() },
    reading.hasSums && shortRowQuestion(row, panel),
  ].flatMap((doubt) => (doubt ? { ...doubt, place: doubt.place ?? who.place() } : []));
  cards.add(heading, who, games, doubts);
}
