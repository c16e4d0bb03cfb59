import { toJson } from '../../formats/json/writer.js';
import { MAX_NAME_LENGTH } from '../../settle/limits.js';
import { PAGE_END, pageStart } from './page.js';
import { STYLES } from './styles.js';

const KEYS = [
  ...['1', '2', '3', 'X', '4', '5', '6', '/', '7', '8', '9', '-'],
  ...['Clear', '0', 'Split', 'F'],
];
const KEY_NAMES: Readonly<Record<string, string>> = {
  X: 'strike',
  '/': 'spare',
  '-': 'miss',
  F: 'foul',
};

function keyHtml(key: string): string {
  const name = KEY_NAMES[key];
  return `<button type="button" data-key="${key}">${key}${name ? ` <small>${name}</small>` : ''}</button>`;
}

function ballField(ball: number): string {
  return `<div class="field" id="field-${ball}">
<label for="ball-${ball}">Ball ${ball}</label>
<input id="ball-${ball}" inputmode="none" autocomplete="off" autocapitalize="characters" spellcheck="false" aria-describedby="error-${ball}">
<p class="error" id="error-${ball}" aria-live="polite"></p>
</div>`;
}

const CANCEL = '<button type="button" data-close>Cancel</button>';

const BODY = `<noscript><p class="notice">This sheet needs JavaScript.</p></noscript>
<div class="tools">
<button type="button" id="add">Add player</button>
<button type="button" id="open">Open</button>
<button type="button" id="save">Save</button>
<button type="button" id="print">Print</button>
<button type="button" id="new">New game</button>
<input type="file" id="file" hidden>
</div>
<div id="storage-notice" class="notice" role="alert"></div>
<div id="file-notice" class="notice" role="alert"></div>
<div class="turn">
<p id="turn" tabindex="-1"></p>
<button type="button" id="enter" class="primary">Enter score</button>
</div>
<div id="sheet"></div>
<p id="announcement" class="unseen" role="status"></p>
<p class="help">Choose a frame to enter or correct it, and a name to change it.
On a keyboard, type each frame and press Enter: <kbd>x</kbd>, <kbd>7/</kbd>, <kbd>9-</kbd>.</p>

<dialog id="frame-dialog" aria-labelledby="frame-title">
<form id="frame-form" novalidate>
<h2 id="frame-title">Frame</h2>
${[1, 2, 3].map(ballField).join('\n')}
<div class="keys" role="group" aria-label="Keypad">${KEYS.map(keyHtml).join('')}</div>
<p id="preview" aria-live="polite"></p>
<div class="actions">${CANCEL}<button type="submit" class="primary">Submit</button></div>
</form>
</dialog>

<dialog id="player-dialog" aria-labelledby="player-title">
<form id="player-form" novalidate>
<h2 id="player-title">Player</h2>
<label for="player-name">Name</label>
<input id="player-name" autocomplete="off" maxlength="${MAX_NAME_LENGTH}" aria-describedby="player-error">
<p class="error" id="player-error" aria-live="polite"></p>
<div class="actions"><button type="button" id="remove">Remove</button>${CANCEL}<button type="submit" class="primary">Submit</button></div>
</form>
</dialog>

<dialog id="confirm-dialog" aria-labelledby="confirm-title" aria-describedby="confirm-text">
<form id="confirm-form">
<h2 id="confirm-title">Are you sure?</h2>
<p id="confirm-text"></p>
<div class="actions">${CANCEL}<button type="submit" id="confirm" class="primary">Yes</button></div>
</form>
</dialog>
`;

/** The page for keeping score. `startingGame` is in marks, or `""` for a blank sheet. */
export function sheetPage(startingGame: string, styles: string, script: string): string {
  const data = toJson(startingGame).replaceAll('<', '\\u003c');
  return `${pageStart('Score sheet', styles + STYLES, true)}${BODY}
<script type="application/json" id="starting-game">${data}</script>
<script>${script}</script>
${PAGE_END}`;
}
