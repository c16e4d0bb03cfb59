import type { Draft } from '../../common/diagnostic.js';
import { nameKey, tidyName } from '../../common/names.js';
import { couldBeName, isAddress } from '../judge/columns.js';
import { isLikeTitle, isPersonsName, isShapedLikeName } from '../judge/labels.js';
import { isMonth } from '../notation/dates.js';
import type { Column, Header } from '../notation/header.js';
import { placeIn } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import { whoseGames } from '../settle/written.js';
import { type Head, type Setting, titleOf } from './blocks.js';
import type { Panel } from './panels.js';
import { Names } from './who.js';

// With no column for the player, the team or the file's name stands in. That is wrong if the rows are several people's.

const MAX_VALUES_REMEMBERED = 1000;

/** Notices when the rows of one stand-in differ in a column that could be the player. */
export class Strangers {
  private readonly columns: readonly Column[];
  private readonly valuesMet: Map<string, Set<string>> = new Map();
  private question: Draft | undefined;

  constructor(
    header: Header,
    private readonly names: Names,
  ) {
    this.columns = header.columns.filter(
      ({ role, index, isDeclared }) =>
        !names.hasColumn &&
        !isDeclared &&
        /^(unknown|id|player id)$/.test(role) &&
        index !== names.corner,
    );
  }

  /** Once it has a question, that holds for every later row. */
  watch(row: Row, standIn: string): Draft | undefined {
    if (this.question) return this.question;
    const culprits = this.columns.filter((column) =>
      this.tellsApart(column, cellAt(row, column.index), standIn),
    );
    const named = culprits.find(({ index }) => !isAddress(cellAt(row, index)));
    // People have e-mail addresses of their own, but streets and links are where they bowled.
    const culprit = named ?? culprits.find(({ index }) => cellAt(row, index).includes('@'));
    this.question = culprit && {
      ...whoseGames(tidyName(culprit.heading), standIn),
      place: row.placeOf(culprit.index),
    };
    return this.question;
  }

  private tellsApart({ role, index }: Column, value: string, standIn: string): boolean {
    const key = `${index} ${standIn}`;
    const met = this.valuesMet.get(key) ?? new Set();
    const isRepeat = met.has(value);
    if (!isRepeat) {
      if (value === '' || (role === 'unknown' && !couldBeName(value))) return false;
      if (met.size < MAX_VALUES_REMEMBERED) met.add(value);
      if (this.valuesMet.size < MAX_VALUES_REMEMBERED) this.valuesMet.set(key, met);
    }
    // In one person's log, an "ID" that never repeats numbers the rows.
    const mayNumberRows =
      role === 'id' && this.names.team === undefined && parseTotal(value) !== undefined;
    // "Practice" and "League" are kinds of game.
    return (
      met.size > 1 &&
      (isRepeat || !mayNumberRows) &&
      !(met.size < 10 && [...met].every(isLikeTitle))
    );
  }
}

/** "Ann.csv" may have only Ann's club under Team. */
function fileOrTeam(
  rows: readonly Row[],
  names: Names,
  source: Setting['source'],
): Draft | undefined {
  const [team, other] = new Set(rows.flatMap((row) => names.teamIn(row) ?? []));
  const { defaultPlayerName: name } = source;
  if (team === undefined || other !== undefined || !isPersonsName(name) || source.isPlayer(team)) {
    return undefined;
  }
  if (nameKey(team).includes(nameKey(name))) return undefined;
  return {
    code: 'unknown-player',
    message: `are these the games of "${name}", or of the team "${team}"?`,
    hint: `Add a column headed Player, or put "Bowler: ${name}" above the table.`,
    proposes: 'each file or tab is named for its bowler',
    answers: [{ label: "they are the team's", options: { players: [team] } }],
    cause: 'team',
  };
}

/** The bowler of a table that names only a team, where a title or the user says who that is. */
export function bowlerOfTable(
  rows: readonly Row[],
  names: Names,
  source: Setting['source'],
): string | undefined {
  if (names.hasColumn || names.team === undefined) return undefined;
  const { defaultPlayerName: name, hasBowlerTitle } = source;
  const question = fileOrTeam(rows, names, source);
  const isAnswered = question && (source.isPlayer(name) || source.isAccepted(question));
  return hasBowlerTitle || isAnswered ? name : undefined;
}

/** Tables with no column of names may stand under different names. */
function underTitles(head: Head, setting: Setting): Draft | undefined {
  const [first, text] = [setting.earlierTitle, titleOf(head)];
  if (first === undefined || text === undefined || first === text || !isShapedLikeName(text)) {
    return undefined;
  }
  const { standInQuestion, defaultPlayerName, named } = setting.source;
  const hasOwnQuestion = standInQuestion?.cause === text && defaultPlayerName === named.player;
  const isTitle = (title: string): boolean => isLikeTitle(title) || isMonth(title);
  if (
    hasOwnQuestion ||
    (isTitle(first) && isTitle(text)) ||
    [first, text].every((name) => setting.source.isPlayer(name))
  ) {
    return undefined;
  }
  return {
    code: 'unknown-player',
    message: `are "${first}" and "${text}" bowlers? Each stands above a table that names nobody`,
    hint: `If so, write "Bowler: ${text}". If not, put # in front of them.`,
    proposes: 'they are only titles',
    answers: [{ label: 'they are bowlers', options: { players: [first, text] } }],
    place: placeIn(head.title ?? head.header),
  };
}

export function questionsOfNames(head: Head, { fit, of }: Panel, setting: Setting): Draft[] {
  const rows = head.sample.map(of);
  const names = new Names(fit.header, rows);
  if (names.hasColumn || bowlerOfTable(rows, names, setting.source) !== undefined) return [];
  const strangers = new Strangers(fit.header, names);
  const unnamed = rows.filter((row) => names.playerIn(row) === '');
  const question =
    unnamed
      .map((row) => strangers.watch(row, names.teamIn(row) ?? setting.source.defaultPlayerName))
      .find(Boolean) ??
    (fit.header.hasPlayer ? fileOrTeam(rows, names, setting.source) : underTitles(head, setting));
  return question ? [question] : [];
}
