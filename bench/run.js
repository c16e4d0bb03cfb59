// Runs the parts that are named, or all of them. docs/performance.md has the method and the figures.
const PARTS = [
  'large',
  'tables',
  'small',
  'workbooks',
  'league',
  'league-slips',
  'refusals',
  'grading',
];

console.log(`Node ${process.version}`);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS)
  await import(`./${part}.js`);
