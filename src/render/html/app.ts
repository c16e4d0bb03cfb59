import { MAX_PAGE_INPUT } from '../../common/limits.js';
import { dataHtml, pageHead, scoringMenuHtml, scriptsHtml } from './page.js';
import { STYLES } from './styles.js';

/** Each sample's files, by path. */
export type Samples = Readonly<
  Record<'league' | 'season' | 'game', Readonly<Record<string, string>>>
>;

interface AppParts {
  readonly styles: string;
  readonly script: string;
  readonly worker: string;
  readonly samples: Samples;
}

const CHOOSERS = `<button type="button" data-choose="files" class="primary">Choose files</button>
<button type="button" data-choose="folder">Choose a folder</button>`;

// The script removes the first notice, since a preview may ignore <noscript> along with scripts.
const BODY = `<header id="app" hidden>
<div class="top" id="top">
<strong>bowl-card</strong>
<span id="loaded"></span>
<span class="buttons">${CHOOSERS.replace(' class="primary"', '')}
<button type="button" id="close">Close</button></span>
</div>
<div class="bar" id="bar">
<div id="views" class="buttons" role="group" aria-label="What to show"></div>
<div class="buttons">
<label>As of <select id="week"></select></label>
${scoringMenuHtml()}
<label>Dates: 3/4 is <select id="date-order"><option value="">not known</option><option value="dmy">3 April</option><option value="mdy">March 4</option></select></label>
<span class="buttons" id="outputs" role="group" aria-label="Print or download">
<button type="button" id="print" class="primary">Print</button>
<button type="button" data-format="csv">Save CSV</button>
<button type="button" data-format="xlsx">Save workbook</button>
<button type="button" data-format="html">Save page</button>
</span>
</div>
<form id="choices" class="buttons" aria-label="Which games">
<button type="button" id="everyone">All bowlers</button>
<label>Group by <select id="by"></select></label>
<label>Last <select id="last"><option value="">all games</option>${[2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 20, 30].map((games) => `<option value="${games}">${games} games</option>`).join('')}</select></label>
<details id="only"><summary id="only-what">Only</summary><div id="where"></div></details>
<details><summary>Dates, handicap, series and minimum</summary><p class="buttons">
<label>From <input type="date" id="since"></label>
<label>To <input type="date" id="until"></label>
<label>Handicap % <input type="number" id="percent" min="1" max="200"></label>
<label>of basis <input type="number" id="basis" min="1" max="300" value="220"></label>
<label>Games in a series <input type="number" id="series" min="1" max="100" placeholder="3"></label>
<label>Minimum games <input type="number" id="min-games" min="1" max="9999"></label>
</p></details>
</form>
</div>
<div class="status"><progress id="progress" aria-label="Files read" hidden></progress><p id="status" role="status"></p></div>
<p id="announcement" class="unseen" role="status"></p>
<div id="messages"></div>
<input type="file" id="files" multiple hidden>
<input type="file" id="folder" webkitdirectory hidden>
</header>
<main id="welcome">
<h1>bowl-card</h1>
<p class="lead">Give it your bowling scores, and it makes the score cards, the standings or a league's weekly sheet, ready to print.</p>
<p id="no-script" class="left-out"><strong>This page cannot work here, because scripts are off,</strong> as they are in an iPhone's preview of a file. Put it on any static web host and open its address, or open it in a browser with JavaScript on.</p>
<div id="start" hidden>
<div class="drop">
<p><strong>Drop a workbook, some files or a folder here</strong></p>
<p class="buttons">${CHOOSERS}</p>
<p class="note">Excel, OpenDocument, CSV, text or JSON, up to ${MAX_PAGE_INPUT / 2 ** 20} MB in all. Your files never leave this machine.</p>
</div>
<div class="ways">
<section>
<h2>Starting a league?</h2>
<p>Type your rules, roster and scores over this workbook, and give it to this page each week.</p>
<p class="buttons"><button type="button" id="example">Get a league workbook</button></p>
</section>
<section>
<h2>Just looking?</h2>
<p>See what it makes of some samples. The league and the season are made up.</p>
<p class="buttons"><button type="button" data-sample="league">A league</button>
<button type="button" data-sample="season">A season</button>
<button type="button" data-sample="game">One game</button></p>
</section>
</div>
</div>
</main>
<main id="report" tabindex="-1" hidden></main>
`;

/** The page that does the commands' work in a browser. */
export function appPage({ styles, script, worker, samples }: AppParts): string {
  return `${pageHead('bowl-card', styles + STYLES, 'worker')}${BODY}${dataHtml('samples', samples)}
${dataHtml('worker', worker)}
${scriptsHtml(script)}
</body>
</html>
`;
}
