import { FRAMES, PINS } from '../../score/rules.js';
import { asLine, leaveOut } from '../judge/leave-out.js';
import { headsRunningTotals } from '../judge/summaries.js';
import { neverFall, parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import type { Cards } from '../settle/cards.js';
import type { Fit } from './layouts/fit.js';

/** Checks a row of rising figures with no name against the frames above it. False for any other row. */
export function checkRunningTotals(
  row: Row,
  player: string,
  { header, layout: { frames } }: Fit,
  cards: Cards,
): boolean {
  const above = frames && cards.playerAbove;
  if (!above) return false;
  // The name may be merged over both rows.
  const isSamePlayer =
    player === above.getName() && row.mergedInto?.(row.cells.indexOf(player)) !== undefined;
  if (player !== '' && !isSamePlayer && !headsRunningTotals(player, cards.source)) return false;
  const filled = frames.map((columns) => columns.filter((column) => cellAt(row, column) !== ''));
  const columns = filled.slice(0, 1 + filled.findLastIndex((found) => found.length > 0));
  const scores = columns.map((found) =>
    found.length === 1 ? parseTotal(cellAt(row, found[0])) : undefined,
  );
  const isUnnamedGame =
    !header.hasPlayer && scores.length === FRAMES && scores[0] !== above.getScore(1);
  // Over several boxes, one total that is out of step is a slip in the totals, not a game.
  const isBoxed =
    (frames[0]?.length ?? 0) > 1 &&
    scores.length > 1 &&
    !scores.includes(undefined) &&
    scores.some((score = 0) => score > PINS);
  if (scores.length === 0 || !(neverFall(scores) || isBoxed) || isUnnamedGame) return false;
  const { total } = header;
  cards.checkAbove({
    scores,
    total: parseTotal(cellAt(row, total)),
    placeOf: (frame) => row.placeOf(columns[frame - 1]?.[0] ?? total ?? 0),
  });
  leaveOut(cards, 'running-totals', asLine(row));
  return true;
}
