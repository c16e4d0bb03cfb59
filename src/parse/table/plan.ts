import type { Draft } from '../../common/diagnostic.js';
import { sumOf } from '../../common/groups.js';
import { asideOrGames, headsNoGames, surelyHeadsNoGames } from '../judge/labels.js';
import { placeIn } from '../notation/lines.js';
import { parseTotal } from '../notation/numbers.js';
import { cellAt, type Row } from '../notation/row.js';
import { type Head, type Setting, titleOf } from './blocks.js';
import { fitPanels, namesGames, type Panel } from './panels.js';
import { questionsOfNames } from './stand-ins.js';
import { hasTotalsForBalls, refusalOf } from './doubtful-header.js';
import { panelsOfUnknown } from './unknown-header.js';
import { type UnreadColumns, unreadColumnsOf } from './unread-columns.js';
import { Names } from './who.js';

export type Plan =
  | { readonly kind: 'read'; readonly panels: readonly Panel[]; readonly unread: UnreadColumns }
  | { readonly kind: 'not read'; readonly diagnostics: readonly Draft[] }
  | { readonly kind: 'declared'; readonly name: string }
  /** A roster or a table of averages, which is an error only where its file has no other table. */
  | { readonly kind: 'season figures'; readonly error: Draft };

/** The title or the file's name, where it is such as "High games". A first title is the league's. */
export function asideNameOf(
  head: Head,
  { isLater, source: { named } }: Setting,
): string | undefined {
  return [isLater ? titleOf(head) : undefined, named.title].find((name = '') => headsNoGames(name));
}

/** A team called Big Money has the games' headings and bowlers of its own. A table of prizes repeats those of others. */
function mayBeAside(name: string, head: Head, { fit, of }: Panel, setting: Setting): boolean {
  const { suspects } = setting.source;
  if (
    setting.source.isPlayer(name) ||
    suspects.isCleared(name) ||
    fit.layout.frames ||
    fit.header.has('marks')
  ) {
    return false;
  }
  const names = new Names(fit.header);
  return (
    surelyHeadsNoGames(name) ||
    !namesGames(head.header.cells) ||
    head.sample.some((row) => suspects.isCleared(names.playerIn(of(row))))
  );
}

/** "1st, 2nd, 3rd" over whole games, where each row's total shows it. */
function asNumberedGames(
  { header, panels, sample }: Head,
  { renames }: Setting,
): Panel[] | undefined {
  const { total, columns = [] } = panels?.[0]?.fit.header ?? {};
  const games = columns.filter(({ role }) => role === 'frame');
  const addsUp = (row: Row): boolean =>
    sumOf(games.map(({ index }) => parseTotal(cellAt(row, index)))) ===
    parseTotal(cellAt(row, total));
  if (games.length < 2 || sample.filter(addsUp).length * 2 <= sample.length) return undefined;
  const headings = columns.map(({ role, numbers }, at) =>
    role === 'frame' ? `Game ${numbers.join()}` : cellAt(header, at),
  );
  return fitPanels(headings, [], renames);
}

/** What a block's columns mean, or why its rows are not to be read. */
export function planOf(head: Head, setting: Setting): Plan {
  const { header: row, sample } = head;
  const notRead = (...drafts: Draft[]): Plan => ({
    kind: 'not read',
    diagnostics: drafts.map((draft) => ({ place: placeIn(row), ...draft })),
  });
  const aside = asideNameOf(head, setting);
  const declared = [aside, titleOf(head)].find(
    (name) => name !== undefined && setting.source.isNotPlayer(name),
  );
  if (declared !== undefined) return { kind: 'declared', name: declared };

  const [known] = head.panels ?? [];
  const own = known ? sample.map(known.of) : [];
  const understood = known && !hasTotalsForBalls(known.fit, own) ? head.panels : undefined;
  const refusal = known && understood && refusalOf(known.fit, own, setting);
  if (refusal?.code === 'season-figures') {
    return { kind: 'season figures', error: { place: placeIn(row), ...refusal } };
  }
  if (refusal) return notRead(refusal);
  const found = understood ?? asNumberedGames(head, setting) ?? panelsOfUnknown(head, setting);
  if ('code' in found) return notRead(found);

  const panels = found.map((panel) => {
    const { header, layout } = panel.fit;
    return {
      ...panel,
      fit: {
        header,
        layout: layout.asShownBy?.(sample.map(panel.of), setting.source.declared) ?? layout,
      },
    };
  });
  const first = panels[0] as Panel;
  if (aside !== undefined && mayBeAside(aside, head, first, setting)) {
    return notRead(
      asideOrGames(
        aside,
        placeIn(headsNoGames(titleOf(head) ?? '') && head.title ? head.title : row),
      ),
    );
  }
  const unread = unreadColumnsOf(row, panels, setting);
  const questions = [
    ...(first.fit.header.isExport ? [] : questionsOfNames(head, first, setting)),
    ...unread.judge(sample).questions,
  ].filter((question) => !setting.source.isAccepted(question));
  return questions.length > 0 ? notRead(...questions) : { kind: 'read', panels, unread };
}
