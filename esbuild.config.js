import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

/** Adds the licence of each package that is inside a built file. */
async function buildWithLicences(options) {
  const { metafile } = await build({ ...options, bundle: true, metafile: true });
  for (const [file, { inputs }] of Object.entries(metafile.outputs)) {
    const folders = Object.keys(inputs).flatMap(
      (path) => path.match(/.*node_modules\/[^/]+/) ?? [],
    );
    for (const folder of new Set(folders)) {
      const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      appendFileSync(file, `/*! ${folder}\n${readFileSync(`${folder}/${licence}`, 'utf8')}*/\n`);
    }
  }
}

// Node takes longer to find a module than to run it, so only the code for workbooks is split off.
const split = { outdir: 'dist', format: 'esm', splitting: true };
const forNode = { ...split, packages: 'external', platform: 'node', target: 'node20' };
const lazy = './src/cli/lazy-packages.ts';
const forCommands = {
  ...forNode,
  alias: { 'string-width': lazy, 'csv-parse/sync': lazy, 'csv-stringify/sync': lazy },
};

await buildWithLicences({ ...forNode, entryPoints: { index: 'src/index.ts' } });
await buildWithLicences({ ...forCommands, entryPoints: { 'bowl-card': 'src/cli/main.ts' } });
await buildWithLicences({ ...forCommands, entryPoints: { 'bowl-totals': 'src/cli/totals.ts' } });

// The library with its packages inside it, in their builds that need no `Buffer`.
const standalone = {
  entryPoints: ['src/index.ts'],
  target: 'es2022',
  alias: {
    'csv-parse/sync': 'csv-parse/browser/esm/sync',
    'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
  },
};
await buildWithLicences({ ...standalone, ...split, entryNames: 'browser' });
await buildWithLicences({ ...standalone, format: 'cjs', outfile: 'dist/cjs/index.js' });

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

// The types take most of the build's time, and no test needs them.
if (!process.argv.includes('--no-types')) {
  const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], {
    stdio: 'inherit',
  });
  if (tsc.status !== 0) process.exit(1);
  cpSync('dist/types', 'dist/cjs', { recursive: true });
}
// Node and TypeScript tell CommonJS from ES modules by the nearest package.json.
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
