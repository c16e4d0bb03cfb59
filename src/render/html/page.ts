import type { LeftOut } from '../../common/left-out.js';
import { printable } from '../../common/terminal-text.js';
import { SCORING_NAMES } from '../../score/scorings.js';
import { toJson } from '../json.js';
import { STYLES } from './styles.js';

/** The user's text, safe between tags and inside a quoted attribute. */
export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** What a page may run, beside its styles. */
const ALLOWED = {
  nothing: '',
  script: "; script-src 'unsafe-inline'",
  worker: "; script-src 'unsafe-inline'; worker-src blob:",
};

/** A page up to its body's content. The policy forbids any request. */
export function pageHead(title: string, styles: string, runs: keyof typeof ALLOWED): string {
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'${ALLOWED[runs]}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="bowl-card">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${styles}</style>
</head>
<body>
`;
}

export function pageStart(
  title: string,
  styles: string = STYLES,
  runs: keyof typeof ALLOWED = 'nothing',
): string {
  return `${pageHead(title, styles, runs)}<main>\n<h1>${title}</h1>\n`;
}

/** Data for the page's script, which no text in it can end. */
export function dataHtml(id: string, value: unknown): string {
  return `<script type="application/json" id="${id}">${toJson(value).replaceAll('<', '\\u003c')}</script>`;
}

/** The page's script takes the notice away. Where that fails, the first one has said why. */
export function scriptsHtml(script: string): string {
  const tooOld = 'This browser is too old for this page. Update it, or use another.';
  return `<script>document.getElementById('no-script').textContent = '${tooOld}';</script>\n<script>${script}</script>`;
}

export const PAGE_END = '</main>\n</body>\n</html>\n';

export function notCountedHtml({ notCounted }: LeftOut): string {
  const text = notCounted.inWords();
  return text === undefined ? '' : `<p class="note">Not counted: ${escapeHtml(text)}.</p>\n`;
}

export function leftOutHtml(leftOut: LeftOut): string {
  const details = leftOut.details().map((detail) => `<li>${escapeHtml(detail)}</li>`);
  const closing = notCountedHtml(leftOut);
  return details.length === 0
    ? closing || `<p class="note">${leftOut.headline()}</p>\n`
    : `<div class="left-out"><strong>${leftOut.headline()}</strong><ul>${details.join('')}</ul></div>\n${closing}`;
}

export function scoringMenuHtml(): string {
  return `<label>Scoring <select id="scoring">${SCORING_NAMES.map((name) => `<option>${name}</option>`).join('')}</select></label>`;
}
