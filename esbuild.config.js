import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

/** The library with its packages inside it, in their builds that need no `Buffer`. */
async function buildStandalone(format, outfile) {
  const { metafile } = await build({
    entryPoints: ['src/index.ts'],
    outfile,
    format,
    bundle: true,
    metafile: true,
    target: 'es2022',
    alias: {
      'csv-parse/sync': 'csv-parse/browser/esm/sync',
      'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
    },
  });
  const inputs = Object.keys(metafile.inputs);
  for (const folder of new Set(
    inputs.flatMap((path) => path.match(/.*node_modules\/[^/]+/) ?? []),
  )) {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    appendFileSync(outfile, `/*! ${folder}\n${readFileSync(`${folder}/${licence}`, 'utf8')}*/\n`);
  }
}

await buildStandalone('esm', 'dist/browser.js');
await buildStandalone('cjs', 'dist/cjs/index.js');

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

// TypeScript tells CommonJS types from ES ones by the nearest package.json.
const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
if (tsc.status !== 0) process.exit(1);
cpSync('dist/types', 'dist/cjs', { recursive: true });
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
