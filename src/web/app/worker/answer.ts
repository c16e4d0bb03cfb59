import { inLineOrder, isError } from '../../../common/diagnostic.js';
import { EXTRA_FORMATS, isExtra } from '../../../league/reports/report.js';
import { looksLikeLeague } from '../../../league/typed/recognise.js';
import { type Asked, type Format, type Outcome, type View, VIEWS } from '../protocol.js';
import type { Files } from './files.js';
import { Headers } from './headers.js';
import { type Made, make } from './views.js';

/** Past these, laying the page out would freeze it. */
const [MOST_CARDS, MOST_MESSAGES, LONGEST_PAGE] = [200, 100, 3_000_000];

const ANY_FILES: readonly View[] = ['standings', 'cards'];
const FORMATS: readonly Format[] = ['csv', 'xlsx', 'html'];

function formatsOf(view: View): Format[] {
  const own: readonly string[] = isExtra(view) ? EXTRA_FORMATS[view] : FORMATS;
  return FORMATS.filter((format) => own.includes(format));
}

/** A league opens on its sheet, games that repeat a bowler on the standings, and others on their cards. */
function fitting(
  files: Files,
  asked: Asked,
  headers: Headers,
  views: readonly View[],
): [View, Made] {
  const made = (view: View): [View, Made] => [
    view,
    make(view, 'html', files, asked, MOST_CARDS, headers),
  ];
  if (asked.view && views.includes(asked.view)) return made(asked.view);
  if (views.includes('league')) return made('league');
  const cards = made('cards');
  return cards[1].seen.hasSeries ? made('standings') : cards;
}

/** All that the page shows. */
export async function answerFor(files: Files, asked: Asked): Promise<Outcome> {
  const headers = new Headers(files.tables, asked);
  const { renames } = headers.options();
  const views = looksLikeLeague(files.tables, renames) ? (Object.keys(VIEWS) as View[]) : ANY_FILES;
  const [view, made] = fitting(files, asked, headers, views);
  const { intake, seen, pieces } = made;
  let html = '';
  for await (const piece of pieces ?? []) html += piece as string;
  const isTooLong = html.length > LONGEST_PAGE;
  const diagnostics = inLineOrder(made.diagnostics);
  const errors = diagnostics.filter(isError);
  const warnings = diagnostics.filter((found) => !isError(found));
  const messages = [...errors, ...warnings]
    .slice(0, MOST_MESSAGES)
    .map((found) => headers.messageOf(found));
  // The standings page has the note at its top, and the others at their end.
  const notCounted =
    view === 'standings' && pieces && !isTooLong ? undefined : intake.leftOut.notCounted.inWords();
  // A card shows its date as it was written.
  const inDoubt = view === 'cards' ? undefined : seen.inDoubt;
  return {
    views,
    view,
    weeks: made.weeks ?? [],
    kinds: made.kinds ?? [],
    formats: pieces ? formatsOf(view) : [],
    html: pieces && !isTooLong ? html : undefined,
    shortfall: isTooLong ? 'This is too long to show here. Save it instead.' : made.shortfall,
    messages,
    counts: { error: errors.length, warning: warnings.length },
    notes: [...(notCounted ? [`Not counted: ${notCounted}.`] : []), ...(made.notes ?? [])],
    chosen: headers.previewsOfChosen(),
    headers: headers.keys,
    asksScoring:
      seen.hasBalls ||
      messages.some(({ answers }) => answers?.some(({ options }) => options.scoring)),
    headerInDoubt: inDoubt === undefined ? undefined : headers.headerOf(inDoubt),
  };
}
