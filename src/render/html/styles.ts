/** The look that the reports and the score sheet share. */
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f2ea; --paper: #fffefb; --ink: #1f2530; --faint: #5b6270; --line: #c9c3b6;
  --head: #22304a; --on-head: #fff; --strike: #b3261e; --spare: #175cc2; --glow: #fff1c2;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #13171e; --paper: #1d232d; --ink: #edeff3; --faint: #a9b1bf; --line: #465062;
    --head: #2f3f5e; --strike: #ff9a90; --spare: #8fbcff; --glow: #453a17;
  }
}
* { box-sizing: border-box; }
body {
  margin: 0; background: var(--page); color: var(--ink);
  font: 1rem/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
main { max-width: 64rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1 { margin: 0 0 1rem; font-size: 1.6rem; letter-spacing: -0.02em; }
h2 { margin: 2rem 0 0.75rem; font-size: 1.2rem; }
section { margin-bottom: 2rem; break-inside: avoid; }
table { width: 100%; border-collapse: collapse; background: var(--paper); }
caption { padding-bottom: 0.4rem; color: var(--faint); text-align: left; overflow-wrap: anywhere; }
thead th { padding: 0.4rem 0; background: var(--head); color: var(--on-head); font-size: 0.85rem; }
tbody th { font-weight: 600; text-align: left; overflow-wrap: anywhere; }
.result { margin: 0.6rem 0 0; font-weight: 700; overflow-wrap: anywhere; }
.note { color: var(--faint); font-size: 0.9rem; }
.left-out { margin-bottom: 1rem; padding: 0.6rem 1rem; border-left: 4px solid var(--strike); background: var(--paper); overflow-wrap: anywhere; }
.left-out ul { margin: 0.3rem 0 0; padding-left: 1.2rem; }
/* Cards are written as they are read, so what was left out comes last in the file, and is lifted to the top. */
main:has(> section + .left-out) { display: flex; flex-direction: column; }
main > :is(h1, .left-out) { order: -1; }
.totals { width: auto; min-width: min(100%, 22rem); }

.card { table-layout: fixed; }
.card tbody :is(th, td) { padding: 0; border: 1px solid var(--faint); }
.card thead th { border: 1px solid var(--head); }
.card thead th:first-child { width: 17%; padding-left: 0.75rem; text-align: left; }
.card thead th:nth-child(11) { width: 10%; }
.card thead th:last-child { width: 9%; }
.card .name { display: block; padding: 0.4rem 0.75rem; }
.frame { display: block; width: 100%; text-align: center; }
.boxes { display: flex; height: 1.75rem; }
.box { display: grid; flex: 1; place-items: center; min-width: 0; font-weight: 600; line-height: 1; }
.box + .box { border: solid var(--line); border-width: 0 0 1px 1px; }
.strike { color: var(--strike); font-weight: 800; }
.spare { color: var(--spare); font-weight: 800; }
.split { width: 1.35em; border: 1.5px solid; border-radius: 50%; line-height: 1.15; }
.score { display: block; height: 2.3rem; font-size: 1.15rem; line-height: 2.3rem; }
.total { font-size: 1.4rem; font-weight: 700; text-align: center; }
.card tbody td.no-balls { grid-column: 1 / -1; padding: 0.4rem 0.75rem; color: var(--faint); font-style: italic; }
.winner :is(th, .total) { background: var(--glow); }

.scroll { --name: 5; overflow-x: auto; }
.long-names { --name: 7; }
.standings :is(th, td) { padding: 0.45rem 0.6rem; border-bottom: 1px solid var(--line); text-align: right; }
.standings .text { text-align: left; }
/* A name stays in view as its table scrolls, and breaks inside a word only if that word is very long. */
.scroll .row-head { position: sticky; left: 0; max-width: min(45vw, 16rem); overflow-wrap: break-word; }
.scroll tbody .row-head { background: inherit; }
.scroll tbody tr { background: var(--paper); }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); gap: 1rem; }
figure { margin: 0; padding: 0.75rem; border: 1px solid var(--line); background: var(--paper); break-inside: avoid; }
figcaption { font-weight: 600; overflow-wrap: anywhere; }
figcaption span { color: var(--faint); font-size: 0.85rem; font-weight: 400; }
.charts figcaption span { display: block; }
svg { display: block; width: 100%; font-size: 11px; }
svg text { fill: var(--faint); }
svg :is(line, path) { stroke: var(--line); }
svg .average { stroke: var(--strike); stroke-dasharray: 4 3; }
svg polyline { fill: none; stroke: var(--spare); stroke-width: 2; stroke-linejoin: round; }
svg .scores { stroke-width: 1; opacity: 0.55; }
svg .moving { stroke: var(--ink); stroke-width: 2.5; }
svg circle { fill: var(--spare); }

/* On a phone the name and total sit above the frames, so all ten fit without scrolling. */
@media screen and (max-width: 44rem) {
  main { padding: 1rem 0.4rem 2rem; }
  .card, .card :is(caption, thead, tbody) { display: block; }
  .card { background: none; }
  .card tr { display: grid; grid-template-columns: repeat(9, minmax(0, 2fr)) minmax(0, 3fr); }
  .card thead th:nth-child(n) { width: auto; }
  .card thead :is(th:first-child, th:last-child) { position: absolute; clip-path: inset(50%); }
  .card tbody tr { margin-bottom: 0.5rem; border: 1px solid var(--faint); background: var(--paper); }
  .card tbody td { border-width: 1px 0 0 1px; }
  .card tbody td:first-of-type { border-left: 0; }
  .card tbody :is(th, td.total) { display: flex; grid-row: 1; align-items: center; border: 0; }
  .card tbody th { grid-column: 1 / 8; }
  .card tbody td.total { grid-column: 8 / 11; flex-direction: row-reverse; gap: 0.5rem; padding-right: 0.5rem; font-size: 1.2rem; }
  .card .name { padding-left: 0.5rem; }
  /* Of fifteen parts of the screen, a name takes five or seven and each figure two, and a swipe stops between two, so no figure is cut. */
  .scroll:has(> .standings) { container-type: inline-size; scroll-snap-type: x mandatory; scroll-padding-left: calc(var(--name) * 100% / 15); }
  .standings { table-layout: fixed; font-size: 0.8rem; }
  .standings thead th { width: calc(100cqw / 7.5); font-size: 0.65rem; scroll-snap-align: start; }
  .standings thead th.text { width: calc(var(--name) * 100cqw / 15); }
  .standings :is(th, td) { padding-inline: 0.2rem; }
  .standings .text { overflow-wrap: break-word; }
  .boxes { height: 1.5rem; font-size: 0.8rem; }
  .score { height: 1.8rem; font-size: min(0.85rem, 3.5vw); line-height: 1.8rem; }
}
@page { margin: 1.5cm; }
@media print {
  :root { --page: #fff; --paper: #fff; --head: #fff; --on-head: #000; --glow: #fff; }
  main { max-width: none; padding: 0 2px 0 0; }
  thead th { border-bottom: 2px solid #000; }
  tr { break-inside: avoid; }
  .scroll { overflow: visible; }
  /* Paper does not scroll, so a long name gives way to the figures. */
  .scroll .row-head { position: static; max-width: 10rem; overflow-wrap: anywhere; }
  .standings { font-size: 8.5pt; }
  .standings thead th { font-size: 7.5pt; }
  .standings :is(th, td) { padding: 0.25rem 0.2rem; }
}
`;
