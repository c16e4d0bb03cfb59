export const LEAGUE_STYLES = `
:root { --t0: #b3261e; --t1: #175cc2; --t2: #1b7a3d; --t3: #9a5700; --t4: #7a3fb5; --t5: #00727f; --t6: #b0237a; --t7: #5c6b00; --band: #f4f1ea; }
@media screen and (prefers-color-scheme: dark) {
  :root { --t0: #ff9a90; --t1: #8fbcff; --t2: #7ddc9c; --t3: #ffc166; --t4: #d0a8ff; --t5: #6fd9e6; --t6: #ff9ad5; --t7: #cfdf6a; --band: #242c38; }
}
main { max-width: 74rem; }
h1 { margin: 0; font-size: 2.1em; line-height: 1.15; overflow-wrap: anywhere; }
.subtitle { margin: 0.2em 0 0; padding-bottom: 0.6em; border-bottom: 3px solid var(--strike); color: var(--faint); font-size: 1.1em; }
h2, h3 { margin: 0 0 0.35em; font-size: 1.05em; overflow-wrap: anywhere; break-after: avoid; }
main > h2 { margin-top: 1.5em; font-size: 1.3em; }
.grid { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1.4em 1.8em; margin-top: 1.4em; align-items: start; }
.grid.wide { grid-template-columns: minmax(0, 1fr); }
.wide .race svg { max-width: 36em; margin-inline: auto; }
.teams a { color: inherit; text-decoration-color: var(--line); text-underline-offset: 0.2em; }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1.4em; }
.note + .grid { margin-top: 0.8em; }
section { margin: 0; }
.note { margin: 0; color: var(--faint); font-size: 0.9em; break-after: avoid; }
table { font-size: 0.92em; }
table :is(th, td) { padding: 0.28em 0.5em; text-align: right; white-space: nowrap; }
table thead th { padding: 0.35em 0.5em; font-size: 0.88em; }
table .text { text-align: left; white-space: normal; overflow-wrap: break-word; min-width: 5.5em; max-width: min(45vw, 16rem); }
.highs tr > :nth-child(4) { padding-left: 0.9em; border-left: 1px solid var(--line); }
.fixtures tr > :first-child { width: 4em; }
tbody tr:last-child > * { border-bottom: 1px solid var(--line); }
tbody:only-of-type tr:nth-child(even) { background: var(--band); }
.teams tbody:only-of-type tr:first-child { background: var(--glow); }
.teams td:nth-child(3), .matches td:last-child, .handicaps td:nth-child(5) { font-weight: 700; }
.teams .text, .matches .text, .roster .text { width: 100%; }
.roster td { min-width: 3.1em; }
.roster table, .highs table { font-size: 0.88em; }
.race figure { padding: 0.5em; }
.race figcaption { text-align: center; }
.race figcaption span { font-size: 0.85em; }
.race .even { stroke: var(--faint); }
.race g :is(polyline, path) { fill: none; stroke: currentColor; }
.race g path { stroke-width: 0.6; }
.race g text { fill: currentColor; font-weight: 600; }
.race .pack { color: var(--faint); }
.race .pack polyline { stroke-width: 0.8; opacity: 0.55; }
.race .pack text { font-weight: 400; }
${[0, 1, 2, 3, 4, 5, 6, 7].map((team) => `.team${team} { color: var(--t${team}); }`).join('\n')}
@media screen and (max-width: 62rem) { .grid { grid-template-columns: minmax(0, 1fr); } }
@media screen and (max-width: 30rem) {
  body { font-size: 0.85rem; }
  table :is(th, td), table thead th { padding-inline: 0.25em; }
  .roster td { min-width: 0; }
  /* A long name gives way, so that no figure is cut. */
  :is(.teams, .matches, .roster) table .text { min-width: 4em; overflow-wrap: anywhere; }
  .roster tr > :nth-child(3) { display: none; }
}
@page { margin: 1.2cm; }
@media print {
  .grid.narrow { grid-template-columns: repeat(auto-fit, minmax(9em, 1fr)); }
  body { font-size: 7.75pt; line-height: 1.15; print-color-adjust: exact; }
  :root { --glow: #fff1c2; }
  main { max-width: none; }
  table :is(th, td), table thead th { padding: 0.12em 0.4em; }
  .roster :is(th, td), .roster thead th { padding-inline: 0.55em 0.2em; }
  thead th { border-bottom-width: 1px; }
  .scroll { overflow: visible; }
  .roster td { min-width: 2.6em; }
  table .text, .scroll .row-head { position: static; min-width: 0; max-width: 13em; }
  .teams a { text-decoration: none; }
  .teams, .matches, .list { break-inside: auto; }
  tbody:not(:only-of-type), tr { break-inside: avoid; }
  .grid { gap: 1em 1.6em; margin-top: 1em; }
}
`;
