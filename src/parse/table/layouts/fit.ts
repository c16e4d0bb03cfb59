import type { Header } from '../../notation/header.js';
import { ballsLayout } from './balls.js';
import { framesLayout } from './frames.js';
import type { FitLayout, Layout } from './layout.js';
import { paperLayout } from './paper.js';
import { recapLayout } from './recap.js';
import { rollsLayout } from './rolls.js';
import { seasonFiguresLayout } from './season-figures.js';
import { totalsLayout } from './totals.js';

/** The first that fits is used, so those that tell most come first. */
const LAYOUTS: readonly FitLayout[] = [
  ballsLayout,
  rollsLayout,
  paperLayout,
  framesLayout,
  recapLayout,
  totalsLayout,
  seasonFiguresLayout,
];

export interface Fit {
  readonly header: Header;
  readonly layout: Layout;
}

export function fitHeader(header: Header): Fit | undefined {
  for (const fit of LAYOUTS) {
    const layout = fit(header);
    if (!layout) continue;
    const repeated = header.repeats.find(({ role }) => layout.scored.includes(role));
    const first = repeated && header.columns[header.find(repeated.role, ...repeated.numbers) ?? 0];
    const error = repeated && {
      message:
        first?.heading === repeated.heading
          ? `the column "${repeated.heading}" appears twice`
          : `the columns "${first?.heading ?? ''}" and "${repeated.heading}" mean the same`,
      hint: 'Rename or remove one, and give each game a row.',
    };
    return { header, layout: error ? { ...layout, error, lacksOnlyFillBall: false } : layout };
  }
  return undefined;
}
