// Input that must be refused quickly, and in little memory.
import { measure, repeated, report, time } from './measure.js';

for (const [work, ...content] of [
  ['1 GB with no line break', '', '7'.repeat(1e6), 1000],
  ['a table of 100 MB', 'Name,Score\n', 'Bo,160\n'.repeat(142_857), 100],
  ['999999999 players', '999999999\nAnn\n', '1 4 4\n', 1],
  ['100,000 open brackets', '', '[', 100_000],
  [
    '20 rows of 6,000 bad games',
    `Name${Array.from({ length: 6000 }, (_, at) => `,G${at + 1}`).join('')}\n`,
    `Ann${',999'.repeat(6000)}\n`,
    20,
  ],
  ['a million bad lines', '', 'Ann: X 99\n'.repeat(1000), 1000],
]) {
  repeated('bad.txt', ...content);
  const { seconds, megabytes } = measure(['check', 'bad.txt'], 1);
  report(`refusing ${work}`, time(seconds), `${Math.round(megabytes)} MB`);
}
