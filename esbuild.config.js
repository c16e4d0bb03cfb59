import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

/** Adds the licence of each package that is inside a built file. */
async function buildWithLicences(options) {
  const { metafile } = await build({ ...options, bundle: true, metafile: true });
  for (const [file, { inputs }] of Object.entries(metafile.outputs)) {
    const folders = Object.keys(inputs).flatMap(
      (path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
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
/** For the commands, what they call in each package that is loaded only on that first call. */
const LAZY = {
  'csv-parse/sync': 'parse',
  'csv-stringify/sync': 'stringify',
  'jsonc-parser': 'visit',
  picomatch: 'default',
  'string-width': 'default',
  'wrap-ansi': 'default',
};

// Loading them takes longer than the rest of the start, and a card of plain names needs none.
const lazyPackages = {
  name: 'lazy-packages',
  setup(build) {
    const filter = new RegExp(`^(${Object.keys(LAZY).join('|')})$`);
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: 'lazy' }));
    build.onLoad({ filter, namespace: 'lazy' }, ({ path }) => ({
      contents: `import { createRequire } from 'node:module';
        let loaded;
        function call(...values) {
          loaded ??= createRequire(import.meta.url)('${path}');
          return (loaded['${LAZY[path]}'] ?? loaded)(...values);
        }
        export { call as ${LAZY[path]} };`,
    }));
  },
};
// yargs is a score of files, which load several times sooner as one. Minifying also puts constants in place.
const forCommands = {
  ...forNode,
  packages: undefined,
  external: ['chalk', 'cross-spawn', 'fflate'],
  plugins: [lazyPackages],
  minify: true,
};

await buildWithLicences({ ...forNode, entryPoints: { index: 'src/index.ts' } });
await buildWithLicences({ ...forCommands, entryPoints: { 'bowl-card': 'src/cli/main.ts' } });
await buildWithLicences({ ...forCommands, entryPoints: { 'bowl-totals': 'src/cli/totals.ts' } });

// The library with its packages inside it, in their builds that need no `Buffer`.
const standalone = {
  mainFields: ['module', 'main'],
  entryPoints: ['src/index.ts'],
  target: 'es2022',
  alias: {
    'csv-parse/sync': 'csv-parse/browser/esm/sync',
    'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
  },
};
await buildWithLicences({ ...standalone, ...split, entryNames: 'browser' });
await buildWithLicences({ ...standalone, format: 'cjs', outfile: 'dist/cjs/index.js' });

await buildWithLicences({
  ...standalone,
  entryPoints: [
    { in: 'src/web/sheet/main.ts', out: 'sheet' },
    { in: 'src/web/sheet/sheet.css', out: 'sheet' },
    { in: 'src/web/app/page/main.ts', out: 'app' },
    { in: 'src/web/app/page/app.css', out: 'app' },
    { in: 'src/web/app/worker/main.ts', out: 'worker' },
  ],
  outdir: 'dist',
  minify: true,
  legalComments: 'none',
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
