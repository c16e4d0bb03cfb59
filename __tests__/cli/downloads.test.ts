import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { ZipWriter } from '../../node_modules/hucre/dist/zip/writer.mjs';
import {
  BOWL_CARD,
  folderWith,
  gradebookLines,
  run,
  start,
  textOf,
  until,
} from '../support/command.js';
import { classFile } from '../support/games.js';

const CARD = 'echo Ann 9 18 34 43 62 71 90 99 107 115; echo Bo 19 28 42 51 71 90 99 108 126 142';
/** A program in two files. */
const [MAIN, HELPER] = ['read name; . ./helper.sh', CARD];
const WORDS =
  'grade --no-sandbox --task card --cases case.txt --format csv --feedback reports'.split(' ');

function zipOf(files) {
  const zip = new ZipWriter();
  for (const [name, content] of Object.entries(files)) zip.add(name, Buffer.from(content));
  return zip.build();
}

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

async function grade(files, download) {
  const cwd = folderWith({ ...files, 'case.txt': classFile(), 'tmp/deep/.keep': '' });
  const { stdout, stderr } = await run([...WORDS, '--submissions', download, 'sh', 'card.sh'], {
    cwd,
    env: { TMPDIR: join(cwd, 'tmp/deep') },
  });
  return { cwd, rows: gradebookLines(stdout).slice(1, -1), stderr };
}

const WORK = await zipOf({ 'hw3/card.sh': MAIN, 'hw3/helper.sh': HELPER, '__MACOSX/._hw3': '' });
const ATTEMPT = 'attempt_2026-01-31-02-51-33';

describe.each([
  [
    'Canvas',
    {
      'leeann_340934_208490284_card.sh': MAIN,
      'leeann_340934_208490285_helper-1.sh': HELPER,
      'raybo_LATE_340935_208490290_hw3.zip': WORK,
      'wucy_340936_text.html': '<p>Sorry</p>',
    },
    ['leeann,1,1,100,passed,,,340934', 'raybo,1,1,100,passed,,,340935'],
    'wucy',
  ],
  [
    'Moodle',
    {
      'Ann Lee_1234567_assignsubmission_file/card.sh': MAIN,
      'Ann Lee_1234567_assignsubmission_file/helper.sh': HELPER,
      'Ann Lee_1234567_assignsubmission_onlinetext/onlinetext.html': '',
      'Bo Ray_1234568_assignsubmission_file_hw3.zip': WORK,
      'Cy Wu_1234569_assignsubmission_onlinetext_/onlinetext.html': '',
    },
    ['Ann Lee,1,1,100,passed,,,1234567', 'Bo Ray,1,1,100,passed,,,1234568'],
    'Cy Wu',
  ],
  [
    'Blackboard',
    {
      [`HW_3_alee2_${ATTEMPT}.txt`]: 'Name: Ann Lee',
      [`HW_3_alee2_${ATTEMPT}_card.sh`]: MAIN,
      [`HW_3_alee2_${ATTEMPT}_helper.sh`]: HELPER,
      'HW_3_b_ray_attempt_2026-01-30-09-00-00_card.sh': 'exit 1',
      [`HW_3_b_ray_${ATTEMPT}_hw3.zip`]: WORK,
      [`HW_3_cwu_${ATTEMPT}.txt`]: 'Name: Cy Wu',
    },
    ['alee2,1,1,100,passed,,,alee2', 'b_ray,1,1,100,passed,,,b_ray'],
    'cwu',
  ],
])("%s's download", (_, files, rows, textOnly) => {
  const stderr = `bowl-card: note: no file was handed in by ${textOnly}.\n`;

  test('as a folder', async () => {
    expect(await grade(inFolder('hw', files), 'hw')).toMatchObject({ rows, stderr });
  });

  test.each([
    ['as a zip', files],
    ['as a zip of its folder', inFolder('submissions', files)],
  ])('%s', async (_, packed) => {
    expect(await grade({ 'hw.zip': await zipOf(packed) }, 'hw.zip')).toMatchObject({
      rows,
      stderr,
    });
  });
});

test.each([
  [{ 'ann/card.sh': MAIN, 'ann/helper.sh': HELPER }, ['hw']],
  [{ 'hw/ann/card.sh': MAIN, 'hw/ann/helper.sh': HELPER }, ['hw']],
  [{ 'card.sh': MAIN, 'helper.sh': HELPER, 'notes/a.txt': '' }, ['hw']],
  [{ 'src/card.sh': CARD }, ['hw']],
  [{ 'hw/ann.sh': CARD, 'hw/bo.sh': CARD }, ['ann', 'bo']],
  [{ 'hw/card.sh': CARD, 'hw/ann/card.sh': CARD }, ['ann', 'card']],
])("a zip of one project is one student's, under its own name: %#", async (files, names) => {
  const { rows } = await grade({ 'hw.zip': await zipOf(files) }, 'hw.zip');
  expect(rows).toEqual(names.map((name) => `${name},1,1,100,passed,,,`));
});

test('a zip that is too big, damaged or leads outside costs only its own student', async () => {
  const changed = Buffer.from(zipSync({ 'card.sh': Buffer.from('echo 1') }, { level: 0 }));
  changed.write('echo 2', changed.indexOf('echo 1'));
  const { cwd, rows } = await grade(
    inFolder('hw', {
      'big.zip': await zipOf({ 'card.sh': Buffer.alloc(51 * 1024 * 1024) }),
      'changed.zip': changed,
      'cut.zip': WORK.subarray(0, 60),
      'nested.zip': await zipOf({ 'inner.zip': WORK }),
      'outside.zip': await zipOf({ 'card.sh': CARD, '../../stray.txt': '' }),
    }),
    'hw',
  );
  expect(rows).toEqual([
    'big,0,1,0,not-started,"cannot copy the submission: it unpacks to more than 50 MiB or 5,000 files",,',
    'changed,0,1,0,not-started,"cannot copy the submission: ""card.sh"" is damaged in its zip",,',
    'cut,0,1,0,not-started,"cannot copy the submission: it is no zip, or a damaged one",,',
    'nested,1,1,100,passed,,,',
    'outside,0,1,0,not-started,cannot copy the submission: its zip has a path that leads out of it,,',
  ]);
  expect(readdirSync(join(cwd, 'tmp'), { recursive: true })).toEqual(['deep', 'deep/.keep']);
});

test('two students of one name get a report each', async () => {
  const files = { 'leeann_101_901_card.sh': CARD, 'leeann_102_902_card.sh': 'true' };
  const { cwd } = await grade(inFolder('hw', files), 'hw');
  expect(readdirSync(join(cwd, 'reports'))).toEqual(['leeann 101.txt', 'leeann 102.txt']);
});

test('Ctrl-C keeps the reports that are finished', async () => {
  const cwd = folderWith({ 'case.txt': classFile(), 'hw/ann.sh': CARD, 'hw/bo.sh': 'sleep 100' });
  const words = [BOWL_CARD, ...WORDS, '--timeout', '60', '--submissions', 'hw', 'sh', 'card.sh'];
  const { child, ended } = start(process.execPath, words, cwd);
  await until(() => existsSync(join(cwd, 'reports/ann.txt')));
  child.kill('SIGINT');
  expect([await ended, readdirSync(join(cwd, 'reports'))]).toEqual([130, ['ann.txt']]);
  expect(textOf(cwd, 'reports/ann.txt')).toMatch(
    /^ann\n\n.*1 of 1 case passed\n\nONE CARD: case\n.*Bo 19 .* 142\n$/s,
  );
});

test.each([
  ['waits for Enter before its card', `read name; echo Press Enter; read key && { ${CARD}; }`],
  [
    'offers another game for ever',
    `read name; ${CARD}; while :; do echo "Another game?"; read more; done`,
  ],
])('a right program passes though it %s', async (_, script) => {
  expect((await grade({ 'hw/ann.sh': script }, 'hw')).rows).toEqual(['ann,1,1,100,passed,,,']);
});
