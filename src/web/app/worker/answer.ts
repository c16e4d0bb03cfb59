import { mergeChoices } from '../../../common/answers.js';
import { ANSWERS_FILE } from '../../../input/answers-file.js';
import { inLineOrder, isError } from '../../../common/diagnostic.js';
import { capitalised } from '../../../common/words.js';
import { declaredBy } from '../../../parse/settle/declared.js';
import { EXTRA_FORMATS, isExtra } from '../../../league/reports/report.js';
import { hasRules, looksLikeLeague } from '../../../league/typed/recognise.js';
import { type Asked, type Format, type Outcome, type View, VIEWS } from '../protocol.js';
import type { Files } from './files.js';
import { Headers } from './headers.js';
import { recalledFor } from './recall.js';
import { type MadeView, make, shortfallOf } from './views.js';

/** Past these, laying the page out would freeze it. */
const [MOST_CARDS, MOST_MESSAGES, LONGEST_PAGE] = [200, 100, 3_000_000];

const ANY_FILES: readonly View[] = ['standings', 'cards'];
const FORMATS: readonly Format[] = ['csv', 'xlsx', 'html'];

function formatsOf(view: View): Format[] {
  const own: readonly string[] = isExtra(view) ? EXTRA_FORMATS[view] : FORMATS;
  return FORMATS.filter((format) => own.includes(format));
}

type Settled = MadeView & Pick<Outcome, 'view' | 'inForce'>;

/** Makes the view again for as long as a remembered answer fits one of its questions. */
async function settled(view: View, files: Files, asked: Asked, headers: Headers): Promise<Settled> {
  const made = await make(view, 'html', files, asked, MOST_CARDS, headers);
  const more = recalledFor(made.diagnostics, asked);
  return more.length === 0
    ? { ...made, view, inForce: asked.inForce }
    : settled(view, files, { ...asked, inForce: [...asked.inForce, ...more] }, headers);
}

/**
 * The view to open on. It is a league's sheet if there are rules, or if there is no error and a week is
 * finished or none begun. Otherwise it is the standings if anyone has several games, or the cards.
 */
async function fitting(
  files: Files,
  asked: Asked,
  headers: Headers,
  views: readonly View[],
): Promise<Settled> {
  const made = (view: View): Promise<Settled> => settled(view, files, asked, headers);
  if (asked.view && views.includes(asked.view)) return made(asked.view);
  const league = views.includes('league') && (await made('league'));
  const reads =
    league &&
    !league.diagnostics.some(isError) &&
    (!league.seen.hasGames || Boolean(league.weeks?.length));
  if (league && (reads || hasRules(files.tables))) return league;
  const cards = await made('cards');
  return cards.seen.hasSeries ? made('standings') : cards;
}

/** All that the page shows. */
export async function answerFor(files: Files, asked: Asked): Promise<Outcome> {
  const headers = new Headers(files.tables, asked);
  const { renames } = declaredBy(files.withSaved(headers.choices));
  const views = looksLikeLeague(files.tables, renames) ? (Object.keys(VIEWS) as View[]) : ANY_FILES;
  const made = await fitting(files, asked, headers, views);
  const { view, inForce, intake, seen, pieces } = made;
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
  const { inDoubt } = seen;
  const notes = [
    notCounted && `not counted: ${notCounted}`,
    files.saved && `the answers in ${ANSWERS_FILE} were used`,
    ...(made.notes ?? []),
  ];
  const withWords = inForce.map(({ words, choices }) => ({
    accept: choices.accept?.map((entry) => `${entry} ${words}`),
  }));
  return {
    views,
    view,
    weeks: made.weeks ?? [],
    kinds: made.kinds ?? [],
    formats: pieces ? formatsOf(view) : [],
    html: pieces && !isTooLong ? html : undefined,
    shortfall: isTooLong ? 'This is too long to show here. Save it instead.' : shortfallOf(made),
    messages,
    counts: { error: errors.length, warning: warnings.length },
    notes: notes.flatMap((note) => (note ? `${capitalised(note)}.` : [])),
    inForce,
    answersFile: files.answersText(withWords.reduce(mergeChoices, made.choices)),
    chosen: headers.previewsOfChosen(),
    headers: headers.keys,
    asksScoring:
      seen.hasBalls ||
      messages.some(({ answers }) => answers?.some(({ options }) => options.scoring)),
    headerInDoubt: inDoubt === undefined ? undefined : headers.headerOf(inDoubt),
  };
}
