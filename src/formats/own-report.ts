/** A games export can be read back; the other reports hold no games. */
type ReportKind = 'games export' | 'report';

const SIGNATURES: readonly (readonly [RegExp, ReportKind])[] = [
  [/^\W*source\W+game\W+date\W+player\W+f1b1\W.*\Wscore10\W+total\W+status\b/, 'games export'],
  [/^\{\s*"report": "bowl-card games"/, 'games export'],
  [/^\ufeff?source,game,date,player,frame,ball1,/, 'report'],
  [/^\ufeff?rank,player,games,pins,average,high_game,/, 'report'],
  [/^\ufeff?case,result,game,frame,expected,actual,/, 'report'],
  [/^\{\s*"report": "bowl-card /, 'report'],
  [/^(.+\n){1,60}\+-{12,28}(\+---){9}\+-----\+-------\+\n\| Player /, 'report'],
  [/^Rank +Player +Games +Pins +Avg /, 'report'],
  [/^<!doctype html>\n(.*\n){1,5}<meta name="generator" content="bowl-card">/, 'report'],
];

/** Recognises what bowl-card itself wrote, from the start of its text. */
export function ownReportKind(text: string): ReportKind | undefined {
  // A class file starts with its count, as no report does.
  if (/^\d+\s*\n/.test(text)) return undefined;
  const head = text.slice(0, 5000);
  return SIGNATURES.find(([signature]) => signature.test(head))?.[1];
}
