// Start-up, and a folder of small files.
import { writeFileSync } from 'node:fs';
import { at, CARD, here, node, race, TOTALS, versus } from './measure.js';

node([CARD, 'generate', '--games', '10000', '--seed', '1', '--out-dir', 'many']);
const [check, cards, reading] = race(
  15,
  [CARD, 'check', 'many'],
  [CARD, 'many'],
  [here('read-only.js'), 'many'],
);
versus('10,000 files, check', [check, reading], 'reading them');
versus('10,000 files, cards', [cards, reading], 'reading them');

const [card, flagged, totals, bare] = race(
  31,
  [CARD, here('../data/data2.txt')],
  [CARD, here('../data/data2.txt'), '--format', 'csv'],
  [TOTALS, '[["X"]]'],
  ['-e', '0'],
);
versus('bowl-card data2.txt', [card, bare], 'node -e 0');
versus('the same with --format csv', [flagged, bare], 'node -e 0');
versus('bowl-totals', [totals, bare], 'node -e 0');

for (const weeks of [200, 2000]) {
  const days = Array.from({ length: weeks }, (_, week) =>
    new Date(Date.UTC(2000, 0, 1 + 7 * week)).toISOString().slice(0, 10),
  );
  const rows = ['Ann', 'Bo', 'Cy', 'Dee'].map((name, at) =>
    [name, days.map((_, week) => 100 + ((week * (at + 3)) % 97))].join(),
  );
  writeFileSync(at(`weeks${weeks}.csv`), [`Name,${days.join()}`, ...rows].join('\n'));
}
versus(
  'check, 2,000 week columns',
  race(5, [CARD, 'check', 'weeks2000.csv'], [CARD, 'check', 'weeks200.csv']),
  '200 columns',
);
