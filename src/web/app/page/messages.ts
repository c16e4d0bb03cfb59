import { type Choices, encodingsIn, singly } from '../../../common/answers.js';
import type { Place } from '../../../common/diagnostic.js';
import { asSentence, capitalised, count, listOf } from '../../../common/words.js';
import { escapeHtml } from '../../../render/html/page.js';
import type { Asked, Message, Outcome, Preview } from '../protocol.js';

// Errors, warnings and notes, with the choices that answer them.

type ByHeader = Asked['byHeader'];

/** Our heading for each choice in a column's menu, and its label where that differs. */
const OURS: readonly (readonly [ours: string, label?: string])[] = [
  ['', 'Ignore it'],
  ['player'],
  ['first name'],
  ['last name'],
  ['team'],
  ['date'],
  ['week'],
  ['lane'],
  ['opponent'],
  ['score', "One game's score"],
  ['scratch', 'Score without handicap'],
  ['series'],
  ['game', "The game's number"],
  ['marks', 'A game in marks'],
  ['entering', 'Entering average'],
  ['handicap'],
  ['status'],
];
/** The value of a menu where nothing was chosen. */
export const AS_HEADED = '?';

const LINE_SHOWN = 80;
const MESSAGES_PRINTED = 10;
const MEND =
  '<p class="buttons">Mend the file, save it, and drop it here again. <button type="button" data-choose="files">Choose the mended file</button></p>';

function attribute(name: string, value: unknown): string {
  return `data-${name}="${escapeHtml(JSON.stringify(value))}"`;
}

function menuHtml(
  heading: string,
  known: string | undefined,
  games: number,
  chosen: string = AS_HEADED,
): string {
  const first = [AS_HEADED, known === undefined ? 'Not known' : `As headed: ${known}`] as const;
  const numbered = Array.from({ length: games }, (_, at) => [`Game ${at + 1}`] as const);
  const all = [
    first,
    ...OURS.toSpliced(
      OURS.findIndex(([ours]) => ours === 'series'),
      0,
      ...numbered,
    ),
  ];
  const options = (all.some(([ours]) => ours === chosen) ? all : [...all, [chosen] as const]).map(
    ([ours, label = capitalised(ours)]) =>
      `<option value="${escapeHtml(ours)}"${ours === chosen ? ' selected' : ''}>${escapeHtml(label)}</option>`,
  );
  return `<select ${attribute('heading', heading)} aria-label="What &#34;${escapeHtml(heading)}&#34; holds">${options.join('')}</select>`;
}

function previewHtml(
  { source, header, headings, names, rows, known, suggested }: Preview,
  byHeader: ByHeader,
): string {
  const chosen = new Map([...Object.entries(byHeader[header]?.columns ?? {}), ...suggested]);
  const menus = names.map(
    (name, at) => `<td>${menuHtml(name, known[at], names.length, chosen.get(name))}</td>`,
  );
  const cellsHtml = (cells: readonly string[]): string =>
    headings.map((_, at) => `<td>${escapeHtml(cells[at] ?? '')}</td>`).join('');
  const head = headings.map((heading) =>
    heading ? `<th scope="col">${escapeHtml(heading)}</th>` : '<td></td>',
  );
  return `<form class="columns" ${attribute('header', header)}>
<div class="scroll"><table aria-label="The first rows of ${escapeHtml(source)}">
<tr>${menus.join('')}</tr><tr>${head.join('')}</tr>
${rows.map((cells) => `<tr>${cellsHtml(cells)}</tr>`).join('')}
</table></div>
<button class="primary">Read it this way</button>
</form>`;
}

/** `league.xlsx, tab "scores", cell F7`. */
function whereIs({ source, place }: Message): string {
  const file = source.replace(/(\.(?:xls[xm]?|ods)):(.*)$/is, '$1, tab "$2"');
  return !place ? file : place.cell ? `${file}, cell ${place.cell}` : `${file}, line ${place.line}`;
}

function excerptHtml({ text, column, length, line, cell }: Place): string {
  const [start, end] = [column - 1, column - 1 + Math.min(length, LINE_SHOWN)];
  const [before, marked, after] = [
    text.slice(Math.max(0, start - LINE_SHOWN), start),
    text.slice(start, end) || ' ',
    text.slice(end, end + LINE_SHOWN),
  ].map(escapeHtml);
  return `<p><code>${cell ? `Row ${line}: ` : ''}${before ?? ''}<mark>${marked ?? ''}</mark>${after ?? ''}</code></p>`;
}

function answersHtml({ answers = [] }: Message, message: number): string {
  const buttons = answers.map(
    ({ label }, at) =>
      `<button type="button" ${attribute('answer', [message, at])}>${escapeHtml(capitalised(label))}</button>`,
  );
  return buttons.length === 0 ? '' : `<p class="buttons">${buttons.join(' ')}</p>`;
}

function listHtml({ messages, counts }: Outcome, byHeader: ByHeader): string {
  const items = messages.map((message, at) => {
    const { severity, place, hint, preview } = message;
    // One set of menus serves every message about a header, and stands under the last of them.
    const own = messages.flatMap((other) =>
      preview && other.preview?.header === preview.header ? other.preview : [],
    );
    const isLast = messages.findLastIndex((other) => other.preview === own.at(-1)) === at;
    return `<li class="${severity}">
<p class="where"><strong>${message.isQuestion ? 'Question' : capitalised(severity)}</strong> in ${escapeHtml(whereIs(message))}</p>
<p><strong>${escapeHtml(asSentence(capitalised(message.message)))}</strong></p>
${place ? excerptHtml(place) : ''}<p>${escapeHtml(hint)}</p>
${answersHtml(message, at)}${preview && isLast ? previewHtml({ ...preview, suggested: own.flatMap(({ suggested }) => suggested) }, byHeader) : ''}</li>`;
  });
  const more = counts.error + counts.warning - messages.length;
  return `<ul>${items.join('')}</ul>${more > 0 ? `<p>And ${more} more.</p>` : ''}`;
}

export function countsInWords({ counts: { error, warning } }: Outcome): string {
  return listOf(
    [error && count(error, 'error'), warning && count(warning, 'warning')]
      .filter((text) => text !== 0)
      .map(String),
  );
}

function inWords(choice: Choices): string {
  const [column] = Object.entries(choice.columns ?? {});
  const [encoding] = Object.entries(encodingsIn(choice));
  if (column) return `"${column[0]}" is ${column[1] === '' ? 'ignored' : `read as ${column[1]}`}.`;
  if (encoding) return `"${encoding[0]}" is ${encoding[1]} text.`;
  return `Dates have the ${choice.dateOrder === 'dmy' ? 'day' : 'month'} first.`;
}

/** What is in force for these files, so that a choice from another day never acts unseen. Each has what Forget takes. */
function choicesInForce(
  { headers, inForce }: Outcome,
  byHeader: ByHeader,
): { words: string; forget: unknown[] }[] {
  return [
    ...headers.flatMap((header) =>
      singly(byHeader[header] ?? {}).map((choice) => ({
        words: inWords(choice),
        forget: [choice, header],
      })),
    ),
    ...inForce.map(({ words, choices }) => ({ words, forget: [choices] })),
  ];
}

/** The controls and messages are not printed, so the report itself gets what bears on it. */
export function printedNotesHtml(answer: Outcome, byHeader: ByHeader): string {
  const { messages, notes, counts } = answer;
  const said = messages
    .slice(0, MESSAGES_PRINTED)
    .map((one) => `${whereIs(one)}: ${asSentence(one.message)}`);
  const more = counts.error + counts.warning - said.length;
  const all = [
    ...choicesInForce(answer, byHeader).map(({ words }) => words),
    ...notes.filter((note) => !answer.html?.includes(escapeHtml(note))),
    ...said,
    more > 0 ? `And ${more} more.` : '',
  ].filter(Boolean);
  return all.map((text) => `<p class="note printed">${escapeHtml(text)}</p>`).join('');
}

function choicesHtml(answer: Outcome, byHeader: ByHeader): string {
  const items = choicesInForce(answer, byHeader).map(
    ({ words, forget }, at) =>
      `<li class="choice"><span id="choice-${at}">${escapeHtml(words)}</span> <button type="button" aria-describedby="choice-${at}" ${attribute('forget', forget)}>Forget</button></li>`,
  );
  if (items.length === 0) return '';
  return `<details class="panel"><summary>Read with ${count(items.length, 'answer')} that you gave</summary>
<ul>${items.join('')}</ul>
${answer.chosen.map((preview) => previewHtml(preview, byHeader)).join('')}
<p><button type="button" id="save-answers">Save answers</button></p></details>`;
}

export function messagesHtml(answer: Outcome, byHeader: ByHeader): string {
  const { messages, notes, counts } = answer;
  const list = `<details class="panel ${counts.error > 0 ? 'error' : 'warning'}" open><summary><strong>${countsInWords(answer)}</strong></summary>
${listHtml(answer, byHeader)}
${messages.some(({ answers, place }) => place && !answers?.length) ? MEND : ''}</details>`;
  return [
    messages.length > 0 ? list : '',
    choicesHtml(answer, byHeader),
    ...notes.map((note) => `<p class="panel">${escapeHtml(note)}</p>`),
  ].join('');
}
