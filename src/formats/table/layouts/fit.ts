import { Header } from '../header.js';
import type { Renames } from '../headings.js';
import { ballsLayout } from './balls.js';
import { framesLayout } from './frames.js';
import type { FitLayout, Layout } from './layout.js';
import { recapLayout } from './recap.js';
import { totalsLayout } from './totals.js';

/** The first that fits is used, so those that tell most come first. */
const LAYOUTS: readonly FitLayout[] = [ballsLayout, framesLayout, recapLayout, totalsLayout];

export interface Fit {
  readonly header: Header;
  readonly layout: Layout;
}

/** Undefined when the cells are not a header that is understood. */
export function fitHeader(cells: readonly string[], renames: Renames): Fit | undefined {
  if (cells.filter(Boolean).length < 2) return undefined;
  const header = new Header(cells, renames);
  for (const fit of LAYOUTS) {
    const layout = fit(header);
    if (!layout) continue;
    const repeated = header.repeats.find(({ role }) => layout.scored.includes(role));
    const error = repeated && {
      message: `the column "${repeated.heading}" appears twice`,
      hint: 'Rename or remove one, and give each game a row.',
    };
    return { header, layout: error ? { ...layout, error } : layout };
  }
  return undefined;
}
