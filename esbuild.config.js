import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

// Each entry is one file, because Node takes longer to find a module than to run it.
const forNode = {
  outdir: 'dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
};
const lazy = './src/cli/lazy-packages.ts';

await build({ ...forNode, entryPoints: { index: 'src/index.ts' } });
await build({
  ...forNode,
  entryPoints: { 'bowl-card': 'src/cli/main.ts', 'bowl-totals': 'src/cli/totals.ts' },
  alias: { 'string-width': lazy, 'csv-parse/sync': lazy, 'csv-stringify/sync': lazy },
});

await build({
  entryPoints: [
    { in: 'src/web/main.ts', out: 'sheet' },
    { in: 'src/web/sheet.css', out: 'sheet' },
  ],
  outdir: 'dist',
  bundle: true,
  minify: true,
  legalComments: 'inline',
  target: 'es2022',
});
