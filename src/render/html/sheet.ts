import type { LeftOut } from '../../common/left-out.js';
import { MAX_NAME_LENGTH } from '../../common/limits.js';
import type { Game } from '../../score/game.js';
import type { Scoring } from '../../score/rules.js';
import { writeMarksGame, writeMarksNight } from '../marks.js';
import { sheetPlayers } from '../sheet-night.js';
import {
  dataHtml,
  leftOutHtml,
  notCountedHtml,
  PAGE_END,
  pageStart,
  scoringMenuHtml,
  scriptsHtml,
} from './page.js';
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
  return `<div class="field">
<label for="ball-${ball}">Ball ${ball}</label>
<input id="ball-${ball}" inputmode="none" autocomplete="off" spellcheck="false" aria-describedby="frame-error">
</div>`;
}

const CANCEL = '<button type="button" data-close>Cancel</button>';

// The script removes the first notice, since a preview may ignore <noscript> along with scripts.
const BODY = `<div id="no-script" class="notice">
<p><strong>This sheet cannot keep score here, because scripts are off,</strong> as they are in an iPhone's preview of a file.</p>
<p>Put this file on any static web host and open its address, or open the file in a browser with JavaScript on.</p>
</div>
<div id="app" hidden>
<button type="button" id="to-names">Go to the names</button>
<div class="tools">
<button type="button" id="add">Add player</button>
<button type="button" id="open">Open</button>
<button type="button" id="save">Save</button>
<button type="button" id="print">Print</button>
<button type="button" id="new">New night</button>
<input type="file" id="file" hidden>
</div>
<div class="night">
<label>Date <input type="date" id="date" min="1900-01-01" max="2099-12-31" required></label>
<span id="saved"></span>
<span class="scoring">${scoringMenuHtml()}</span>
<div class="games"><span id="games"></span><button type="button" id="remove-game">Remove game</button><button type="button" id="next">Next game</button></div>
</div>
<details class="kept" id="kept"><summary id="kept-count">Earlier nights</summary><ul id="kept-nights"></ul></details>
<div id="storage-notice" class="notice" role="alert"></div>
<div id="notice" class="notice" role="alert"></div>
<div class="turn" id="bar">
<button type="button" id="undo">Undo</button>
<button type="button" id="redo">Redo</button>
<div class="news"><p id="undone"></p><p id="turn" tabindex="-1"></p></div>
<button type="button" id="skip">Skip</button>
<button type="button" id="enter" class="primary">Enter score</button>
</div>
<div id="sheet"></div>
<div id="series"></div>
<p class="kept" id="unreadable">A stored night that could not be read is kept. <button type="button" id="save-unreadable">Download it</button></p>
<p id="announcement" class="unseen" role="status"></p>
<p class="help">Choose a frame to enter or correct it. Choose a name to change it, or to mark the player as gone.</p>
<p class="help">On a keyboard, type each frame and press Enter: <kbd>x</kbd>, <kbd>7/</kbd>, <kbd>9-</kbd>, <kbd>72</kbd>.
A foul is <kbd>f</kbd>, and a split has a star: <kbd>8*1</kbd>.
Type a space after a 1, as in <kbd>1&nbsp;5</kbd>, since <kbd>10</kbd> is ten. The arrow keys move between frames.</p>
</div>

<dialog id="frame-dialog" aria-labelledby="frame-title">
<form novalidate>
<h2 id="frame-title"><span id="frame-player"></span><span id="frame-number">Frame</span></h2>
<div class="fields">${[1, 2, 3].map(ballField).join('')}</div>
<div class="message" aria-live="polite"><p class="error" id="frame-error"></p><p id="preview"></p></div>
<div class="keys" role="group" aria-label="Keypad">${KEYS.map(keyHtml).join('')}</div>
<div class="actions">${CANCEL}<button type="submit" class="primary">Submit</button></div>
</form>
</dialog>

<dialog id="player-dialog" aria-labelledby="player-title">
<form novalidate>
<h2 id="player-title">Player</h2>
<label for="player-name">Name</label>
<input id="player-name" autocomplete="off" maxlength="${MAX_NAME_LENGTH}" aria-describedby="player-error player-note">
<p class="error" id="player-error" aria-live="polite"></p>
<p class="help" id="player-note"></p>
<div class="actions">${CANCEL}<button type="submit" class="primary">Submit</button></div>
<div class="actions"><button type="button" id="gone">Mark as gone</button><button type="button" id="remove">Remove</button></div>
</form>
</dialog>

<dialog id="confirm-dialog" aria-labelledby="confirm-title" aria-describedby="confirm-text">
<form>
<h2 id="confirm-title">Are you sure?</h2>
<p id="confirm-text"></p>
<div class="actions">${CANCEL}<button type="submit" id="confirm">Yes</button><button type="button" id="safer" class="primary"></button></div>
</form>
</dialog>
`;

/** The page for keeping score. `night` is empty for a blank sheet. */
export function sheetPage(
  night: readonly Game[],
  scoring: Scoring,
  leftOut: LeftOut,
  styles: string,
  script: string,
): string {
  const notice = leftOut.details().length > 0 ? leftOutHtml(leftOut) : notCountedHtml(leftOut);
  const games = night.map((game) => writeMarksGame(sheetPlayers(game)));
  return `${pageStart('Score sheet', styles + STYLES, 'script')}${BODY}${notice}
${dataHtml('starting-night', writeMarksNight(night[0]?.day, scoring, games))}
${scriptsHtml(script)}
${PAGE_END}`;
}
