import { ignoring } from '../../common/answers.js';
import type { Draft } from '../../common/diagnostic.js';
import { clip } from '../../common/words.js';
import { absenceNamed, CHECKED } from '../../parse/notation/absences.js';
import { withRole } from '../../parse/notation/columns.js';
import { parseTotal } from '../../parse/notation/numbers.js';
import { cellAt, type Row } from '../../parse/notation/row.js';
import { wholeTotal } from '../../parse/notation/tokens.js';
import type { WrittenGame } from '../../parse/settle/written.js';
import type { NotBowled } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import type { Panel } from '../plan/plan.js';
import { holdsNothing } from '../words/cells.js';

const NO = /^(0(\.0+)?|n|no|f|false)$/i;
const IN_A_NOTE = /\b(absent|blind|vacant|no[ -]?show|dnb|did not bowl)\b|^\((avg|average|abs)\)$/i;

/** What a row says of games not bowled. */
export interface Status {
  readonly absence: NotBowled['absence'];
  /** For a lone letter or free text, which may mean something else. */
  readonly question?: Draft;
}

function didNotBowl(row: Row, name: string, column: number, { columns }: Panel): Draft {
  const heading = columns.find(({ index }) => index === column)?.name ?? '';
  return {
    code: 'assumed-absent',
    message: `does "${clip(cellAt(row, column))}" mean that ${name} bowled none of these games?`,
    hint: 'If so, write the whole word alone, such as absent or vacant. For one game, write b before its score.',
    proposes: 'it does',
    answers: [ignoring(heading)],
    cause: heading,
    place: row.placeOf(column),
  };
}

/** From a row's Absent, Present, Status and Notes. */
export function statusOf(row: Row, name: string, panel: Panel): Status | undefined {
  const { at } = panel;
  for (const { index } of at.absent === undefined ? [] : withRole(panel.columns, 'absent')) {
    const tick = cellAt(row, index);
    if (!holdsNothing(tick) && !NO.test(tick)) return { absence: absenceNamed(tick) ?? 'absent' };
  }
  const present = cellAt(row, at.present);
  if (present !== '' && (NO.test(present) || absenceNamed(present) === 'absent')) {
    return { absence: 'absent' };
  }
  for (const column of [at.status, at.notes]) {
    const text = cellAt(row, column).replace(CHECKED, '');
    // In a register, P is present.
    if (column === undefined || text === '' || /^p$/i.test(text)) continue;
    const absence = absenceNamed(text);
    if (absence && text.length > 1) return { absence };
    const isHinted = (absence !== undefined && column === at.status) || IN_A_NOTE.test(text);
    if (isHinted) {
      return { absence: absence ?? 'absent', question: didNotBowl(row, name, column, panel) };
    }
  }
  return undefined;
}

/** What was written in the game's place is kept as the score that stands in for it. */
export function asNotBowled(
  game: WrittenGame,
  absence: Status['absence'],
  scoring: Scoring,
): WrittenGame {
  const { result, number } = game;
  if (result.kind !== 'balls' && result.kind !== 'total') return game;
  const standIn =
    result.kind === 'total' ? parseTotal(result.text) : wholeTotal(scoring, result.balls.frames);
  return { number, result: { kind: 'not-bowled', absence, standIn } };
}
