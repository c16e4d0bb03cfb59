import type { Draft } from '../common/diagnostic.js';
import { PAGE_WIDTH, wrap } from '../common/terminal-text.js';
import { exportHeaderIn } from '../parse/export/header.js';

export const OWN_REPORT: Draft = {
  code: 'own-report',
  message: "this is one of bowl-card's own reports",
  hint: 'Name the game files that it was made from.',
};

/** Starts the name of a tab that is ours, though it has a header that a league may type too. */
export const OWN_TAB = 'bowl-card ';

const OWN_PAGE = /^<!doctype html>\n(.*\n){1,5}<meta name="generator" content="bowl-card">/;

/** A games export can be read back; the other reports hold no games. */
type ReportKind = 'games export' | 'report';

const SIGNATURES: readonly (readonly [RegExp, ReportKind])[] = [
  [/^\{\s*"report": "bowl-card games"/, 'games export'],
  [/^source,game,date,player,frame,ball1,/, 'report'],
  [/^rank,player,games,pins,average,high_game,/, 'report'],
  [/^case,result,game,frame,expected,actual,/, 'report'],
  [/^\{\s*"report": "bowl-card /, 'report'],
  [
    /^(.+\n\n)?(FAIL .*\n {2}((game|file) {6}|printed {3})|[\d,]+ of [\d,]+ cases? passed\n)/,
    'report',
  ],
  [/^student,passed,cases,percent,status,|^Student +Passed +Cases +% /, 'report'],
  [/^\{("score": [\d.]+, )?"output": ".*", "tests": \[\n/, 'report'],
  [
    /^rank,team,won,lost,unearned,win_percent,|^player,team,games,pins,average,handicap,high_game,/,
    'report',
  ],
  [
    /^week,date,lane,team,opponent,(game\d+,)*total,points\b|^week,date,lanes,team,opponent$|^list,period,leader,figure$/,
    'report',
  ],
  [
    /^(.+\n){1,4}League (standings (after week \d|before the first week)|final standings,|roster for next season|(schedule|recap sheets|rows for next week)\n)/,
    'report',
  ],
  [/^(.+: .+\n)?(Rank +Player +Games +Pins +Avg |Figure +.+\nGames +\d+ +\d+\n)/, 'report'],
  [
    /^player,date,week,source,game,total,average,marks\b|^(.+\n\n)?(Built: .+\.java|Part +Points +Out of\n)/,
    'report',
  ],
  [OWN_PAGE, 'report'],
];

const CARD = /^((?:.+\n){1,60}?)(?:\+-{12,28}(?:\+-+){1,11}\+\n\| Player |Player +Total\n)/;

/** Only its heading stands above a card. Lines too short to have wrapped are someone's own. */
function startsWithCard(head: string): boolean {
  const lines = CARD.exec(head)?.[1]?.trimEnd().split('\n') ?? [];
  const heading = lines.join(' ');
  return /, game \d+(, |$)/.test(heading) && wrap(heading, PAGE_WIDTH).length >= lines.length;
}

/** Recognises what bowl-card itself wrote, from the start of its text. */
export function ownReportKind(text: string): ReportKind | undefined {
  // A class file starts with its count, as no report does.
  if (/^\d+\s*\n/.test(text)) return undefined;
  // PowerShell's redirection adds a byte-order mark and CRLF.
  const head = text.slice(0, 5000).replace(/^\ufeff|\r(?=\n)/g, '');
  if (exportHeaderIn(head.split('\n', 1).join())) return 'games export';
  return startsWithCard(head)
    ? 'report'
    : SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}
