// The exports in fixtures/gradebooks/ are made up. "Homework 3" is out of 20.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { Zip, ZipDeflate, zipSync } from 'fflate';
import { folderWith, run } from '../support/command.js';
import { classFile, fixture } from '../support/games.js';

const RIGHT = 'echo Ann 9 18 34 43 62 71 90 99 107 115; echo Bo 19 28 42 51 71 90 99 108 126 142';
const WRONG_TENTHS = RIGHT.replace('115', '116').replace('142', '143');
const UNREAD = `{ ${RIGHT}; } | sed 's/ \\([0-9]\\)/ 777 \\1/g'`;

async function grade(files, words, build = []) {
  const cwd = folderWith({ 'case.txt': classFile(), ...files });
  const lead = `grade --no-sandbox --task card --cases case.txt ${words}`.split(' ');
  const given = lead.map((word) => word.replace('~', ' '));
  return { cwd, ...(await run([...given, ...build, '--', 'sh', 'card.sh'], { cwd })) };
}

const ATTEMPT = 'attempt_2026-01-31-02-51-33_card.sh';
const CANVAS = {
  'hw/itokit_101_9001_card.sh': RIGHT,
  'hw/roelou_LATE_102_9002_card.sh': WRONG_TENTHS,
};
const canvas = String(fixture('gradebooks/canvas.csv'));
const FILL = '--submissions hw --gradebook export -o out.csv';

// Wrong tenths leave 30 of the 40 points, so 15 of 20.
test.each([
  [
    'canvas.csv',
    'utf8',
    CANVAS,
    (text) => text.replace('22.50,,', '22.50,20.00,').replace('19.00,,', '19.00,15.00,'),
  ],
  [
    'moodle.csv',
    'utf8',
    {
      'hw/Kit Ito_101_assignsubmission_file/card.sh': RIGHT,
      'hw/Lou Roe_102_assignsubmission_file/card.sh': WRONG_TENTHS,
    },
    (text) =>
      text.replace('grading",,', 'grading",20.00,').replace('grading",,', 'grading",15.00,'),
  ],
  [
    'blackboard.xls',
    'utf16le',
    { [`hw/Homework 3_kito_${ATTEMPT}`]: RIGHT, [`hw/Homework 3_lroe_${ATTEMPT}`]: WRONG_TENTHS },
    (text) => text.replace('Needs Grading', '20.00').replace('Needs Grading', '15.00'),
  ],
])(
  '%s gets its marks, and is otherwise the same to the byte',
  async (name, encoding, work, marked) => {
    const bytes = fixture(`gradebooks/${name}`);
    const words = `--submissions hw --gradebook export -o ${name}${name.startsWith('m') ? '' : ' --assignment homework~3'}`;
    const { cwd, stderr } = await grade({ ...work, export: bytes }, words);
    expect(stderr).toMatch(/^bowl-card: 2 marks filled in, out of 20/);
    expect(readFileSync(join(cwd, name))).toEqual(
      Buffer.from(marked(bytes.toString(encoding)), encoding),
    );
  },
);

test('semicolons and decimal commas stay', async () => {
  const text = canvas.replace(/,(?! )/g, ';').replace(/(\d)\.(\d)/g, '$1,$2');
  const { cwd } = await grade({ ...CANVAS, export: text }, `${FILL} --assignment Homework~3`);
  expect(String(readFileSync(join(cwd, 'out.csv')))).toContain('CS 110 A;19,00;15,00;19,00;');
});

test('quoted cells with separators, quotes and line ends stay, as do the line ends of rows', async () => {
  const exported = (mark) =>
    `Student,Notes,ID,"Quiz; ""A"", B (7)"\r\n,,,20\r\n"Ito, Kit","one,\r\n""two"",\n",101,"${mark}"\r\n\r\nChen,5" tall,103,`;
  const { cwd } = await grade({ ...CANVAS, export: exported('') }, FILL);
  expect(String(readFileSync(join(cwd, 'out.csv')))).toBe(exported('20.00'));
});

test('a mark that is there, a card under review and a stranger change no cell, and are named', async () => {
  const files = {
    'hw/itokit_101_9001_card.sh': RIGHT,
    'hw/roelou_102_9002_card.sh': UNREAD,
    'hw/anon_103_9003_card.sh': RIGHT,
    export: canvas.replace('22.50,,', '22.50,EX,'),
  };
  const { cwd, stderr } = await grade(files, `${FILL} --assignment Homework~3`);
  expect(String(readFileSync(join(cwd, 'out.csv')))).toBe(files.export);
  expect(stderr).toBe(`\
bowl-card: 0 marks filled in, out of 20.
bowl-card: note: the marks that itokit had are kept. To replace them, add --replace-marks.
bowl-card: note: no one row of "export" is that of anon_103. Enter those marks by hand.
bowl-card: no mark was given to roelou, whose work may be right. Look at it, type the points into the gradebook, and use --marks.
`);
  const again = await grade(files, `${FILL} --assignment Homework~3 --replace-marks`);
  expect(String(readFileSync(join(again.cwd, 'out.csv')))).toContain('22.50,20.00,');
});

test.each([
  [
    FILL,
    {},
    'export: which column is to be filled in? Give --assignment "Homework 2" or "Homework 3"',
  ],
  [
    `${FILL} --assignment HW3`,
    {},
    'it has no column "HW3". Give --assignment "Homework 2" or "Homework 3"',
  ],
  [FILL, { export: 'Name,Mark\nKit,3' }, 'it is no gradebook of Canvas or Blackboard'],
  [
    '--submissions hw --gradebook export -o export --assignment Homework~3',
    {},
    '"export" is an input',
  ],
  ['--rubric r', { r: 'Part,Points\ntenht,5' }, 'r:2: there is no part "tenht". Write tenth'],
  ['--rubric r', { r: 'Part;Points\n\ntenth;ten' }, 'r:3: tenth cannot have "ten" points'],
  [
    '--rubric r',
    { r: 'Part,Points\nclass,5' },
    'it gives no points to any part that this task tests',
  ],
])('%s is refused before any work', async (words, files, message) => {
  expect(await grade({ ...CANVAS, export: canvas, ...files }, words)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a rubric gives the points, and the gradebook ends in them', async () => {
  const r = 'My rubric\nPART;POINTS\nThe tenth frame;2,5\nplayers;5\nTotal;7,5';
  const { stdout } = await grade({ ...CANVAS, r }, '--submissions hw --rubric r --format csv');
  expect(stdout).toMatch(
    /,id,points,late,players,tenth\nitokit,1,1,100,.*,7.5,,5,2.5\nroelou,0,1,66.7,.*,5,yes,5,0\n$/,
  );
});

test("Canvas's anonymous files are one student's, and its parts are all kept", async () => {
  const files = {
    'hw/LATE_anon_a1b2c_9001_card-0f8fad5b-d9cb-469f-a165-70867728950e.sh':
      '. ./part-1.sh; . ./part-2.sh',
    'hw/LATE_anon_a1b2c_9002_part-1.sh': RIGHT.split(';')[0],
    'hw/LATE_anon_a1b2c_9003_part-2.sh': RIGHT.split(';')[1],
  };
  expect((await grade(files, '--submissions hw --format csv')).stdout).toMatch(
    /\nanon_a1b2c,1,1,100,.*,yes,[^\n]*\n$/,
  );
});

test('names in a zip that are not UTF-8 stay apart', async () => {
  const zip = Buffer.from(
    zipSync({ 'Jos1/card.sh': Buffer.from(RIGHT), 'Jos2/card.sh': Buffer.from('true') }),
  );
  const renamed = Buffer.from(
    zip.toString('latin1').replaceAll('Jos1', 'Jos\x82').replaceAll('Jos2', 'Jos\x8a'),
    'latin1',
  );
  const { stdout } = await grade({ 'hw.zip': renamed }, '--submissions hw.zip --format csv');
  expect(stdout).toMatch(/\nJos%8a,0,1,.*\nJos%82,1,1,/);
});

test('an empty file in a streamed zip is empty', async () => {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, text] of [
    ['ann/card.sh', RIGHT],
    ['ann/empty.txt', ''],
    ['bo/card.sh', RIGHT],
  ]) {
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(Buffer.from(text), true);
  }
  zip.end();
  const { status } = await grade({ 'hw.zip': Buffer.concat(pieces) }, '--submissions hw.zip');
  expect(status).toBe(0);
});

test('a compiler that is not installed stops the run, with no gradebook', async () => {
  const { cwd, status, stderr } = await grade(CANVAS, '--submissions hw -o g.csv', [
    '--build',
    'no-such-cc *.c',
  ]);
  expect([status, existsSync(join(cwd, 'g.csv')), stderr]).toEqual([
    2,
    false,
    'bowl-card: "no-such-cc" is not installed, so nothing was graded. Install it, or put it on the PATH.\n',
  ]);
});

test('a class whose programs ask for a file is pointed to the card task', async () => {
  const cwd = folderWith({
    'hw/a.sh': 'echo Which file has the game?',
    'hw/b.sh': 'echo Data file:',
  });
  const words = 'grade --no-sandbox --submissions hw sh a.sh';
  const { stderr } = await run(words, { cwd });
  expect(stderr).toContain('add --task card');
});

test('Python is told to use UTF-8', async () => {
  expect(
    (await grade({ 'card.sh': `test "$PYTHONUTF8" = 1 && { ${RIGHT}; }` }, '--timeout 9')).status,
  ).toBe(0);
});

test("a plain folder is matched by a name, and never by another assignment's mark", async () => {
  const head =
    'Last Name,First Name,Username,"A [Total Pts: 20 Score] |4","B [Total Pts: 1,000 Score] |5"';
  const files = {
    export: `${head}\nIto,Kit,kito,12,\nRoe,Lou,lroe,3,\n`,
    'hw/12/card.sh': RIGHT,
    'hw/Lou Roe/card.sh': RIGHT,
  };
  const { cwd } = await grade(files, `${FILL} --assignment B`);
  expect(String(readFileSync(join(cwd, 'out.csv')))).toBe(
    `${head}\nIto,Kit,kito,12,\nRoe,Lou,lroe,3,1000.00\n`,
  );
});

test('two submissions for one row fill in neither', async () => {
  const files = { export: canvas, 'hw/kito/card.sh': RIGHT, 'hw/Kit Ito/card.sh': WRONG_TENTHS };
  expect((await grade(files, `${FILL} --assignment Homework~3`)).stderr).toContain(
    'is that of Kit Ito and kito.',
  );
});

const moodle = String(fixture('gradebooks/moodle.csv'));

/** The marked export's cells under a heading. */
async function marksUnder(heading, files, flags = '') {
  const { cwd, stderr } = await grade(files, `${FILL} ${flags}`.trim());
  const rows = parse(readFileSync(join(cwd, 'out.csv')), { columns: true, bom: true });
  return [rows.map((row) => row[heading]), stderr];
}

test.each(['Group', 'Gruppe'])(
  "a group's mark goes to its members, by the column %s",
  async (heading) => {
    const groups = ['Team B', 'Team A', 'Team A'];
    const files = {
      export: moodle
        .replace('Status,', `Status,${heading},`)
        .replace(/(grading|submission)",,/g, (_, word) => `${word}",${groups.shift()},,`),
      'hw/Team A_101_assignsubmission_file/card.sh': RIGHT,
      'hw/Team B_102_assignsubmission_file/card.sh': WRONG_TENTHS,
    };
    expect((await marksUnder('Grade', files))[0]).toEqual(['15.00', '20.00', '20.00']);
  },
);

test.each([
  ['Grade', moodle, 'Team A_101_assignsubmission_file/card.sh', 'Team A'],
  ['Grade', moodle, 'Lou Ito_101_assignsubmission_file/card.sh', 'Lou Ito'],
  ['Homework 3 (5003)', canvas, 'roelou_101_9001_card.sh', 'roelou'],
])('a number is no match where the names disagree: %s %#', async (heading, text, path, name) => {
  const files = { export: text, [`hw/${path}`]: RIGHT };
  const [marks, said] = await marksUnder(heading, files, '--assignment Homework~3');
  expect(marks.slice(-3)).toEqual(['', '', '']);
  expect(said).toMatch(new RegExp(`0 marks filled in.*is that of ${name}\\.`, 's'));
});

test.each([
  ['20', '15.00'],
  ['20.00000', '15.00'],
  ['"20,000"', '15,00'],
])("Moodle's maximum of %s is twenty", async (maximum, mark) => {
  const files = {
    export: moodle.replaceAll('20.00', maximum),
    'hw/Kit Ito_101_assignsubmission_file/card.sh': WRONG_TENTHS,
  };
  expect((await marksUnder('Grade', files))[0]).toEqual([mark, '', '']);
});

test("Canvas's short ids are ids, and N/A is left alone", async () => {
  const files = {
    export: canvas.replace(',101,', ',7,').replace('19.00,,', '19.00,N/A,'),
    'hw/itokit_7_31_card.sh': RIGHT,
    'hw/roelou_102_32_card.sh': RIGHT,
  };
  expect(
    await marksUnder('Homework 3 (5003)', files, '--assignment Homework~3 --replace-marks'),
  ).toEqual([
    ['Manual Posting', '20.00', '', '20.00', 'N/A'],
    expect.stringContaining('the N/A of roelou is left as it is'),
  ]);
});

test("Blackboard's user names may have an underscore, and only a Score is filled in", async () => {
  const heading = 'HW [Total Pts: 20 Score] |4';
  const text = `Last Name,First Name,Username,${heading}\nIto,Al,ito,\nIto,Kit,k_ito,\n`;
  const files = { export: text, [`hw/HW_k_ito_${ATTEMPT}`]: RIGHT };
  expect((await marksUnder(heading, files))[0]).toEqual(['', '20.00']);
  expect(
    await grade({ ...files, export: text.replace('Score', 'Percentage') }, FILL),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"HW" is of type Percentage, so points would be misread'),
  });
});

test('a card under review has no score at the top of its results for Gradescope', async () => {
  const results = async (script) =>
    JSON.parse((await grade({ 'card.sh': script }, '--format gradescope')).stdout);
  expect(await results(UNREAD)).not.toHaveProperty('score');
  expect(await results(RIGHT)).toHaveProperty('score', 1);
});

test('for Gradescope, a program that hangs on most cases is stopped after five', async () => {
  const cwd = folderWith({ 'a.sh': 'test -e ran && exec sleep 60; touch ran; echo [0]' });
  const { stdout } = await run('grade --timeout 0.3 --format gradescope -- sh a.sh', { cwd });
  const unrun = JSON.parse(stdout).tests.filter(({ output }) =>
    output.includes('not run: 5 cases had timed out already'),
  );
  expect(unrun).toHaveLength(81 - 1 - 5);
});

/** As `zip -fz` writes it: the sizes stand in an extra field. */
function zip64Of(name, text, extraId = 1) {
  const plain = Buffer.from(zipSync({ [name]: Buffer.from(text) }, { level: 0 }));
  const at = plain.indexOf('PK\x01\x02');
  const entry = Buffer.concat([plain.subarray(at, -22), Buffer.alloc(12)]);
  entry.writeUInt32LE(0xffffffff, 24);
  entry.writeUInt16LE(12, 30);
  entry.writeUInt32LE(extraId + (8 << 16), entry.length - 12);
  entry.writeUInt32LE(text.length, entry.length - 8);
  const ends = Buffer.concat([Buffer.alloc(76), plain.subarray(-22)]);
  const fields = { 0: 0x06064b50, 4: 44, 24: 1, 32: 1, 40: entry.length, 48: at };
  Object.assign(fields, {
    56: 0x07064b50,
    64: at + entry.length,
    72: 1,
    88: entry.length,
    92: 0xffffffff,
  });
  for (const [offset, value] of Object.entries(fields)) ends.writeUInt32LE(value, Number(offset));
  return Buffer.concat([plain.subarray(0, at), entry, ends]);
}

test('a ZIP64 file is graded, and a damaged one costs only its own student', async () => {
  const files = {
    'hw/ann.zip': zip64Of('card.sh', RIGHT),
    'hw/bo.zip': zip64Of('card.sh', RIGHT, 9),
  };
  expect((await grade(files, '--submissions hw --format csv')).stdout).toMatch(
    /\nann,1,1,100,passed,.*\nbo,0,1,0,not-started,/,
  );
});

describe('marks given by hand', () => {
  const HEADER = 'student,percent,id,points,players,open_frames';
  const fill = async (marks, words = '') => {
    const cwd = folderWith({ marks, export: canvas });
    const lead = ['grade', '--assignment', 'Homework 3'];
    const rest = `--marks marks --gradebook export -o out.csv ${words}`.trim().split(' ');
    const { status, stderr } = await run([...lead, ...rest], { cwd });
    const path = join(cwd, 'out.csv');
    const filled =
      existsSync(path) &&
      parse(readFileSync(path), { bom: true })
        .filter(([, id]) => /^10[12]$/.test(id))
        .sort((a, b) => a[1] - b[1])
        .map((row) => row[6]);
    return { status, stderr, filled };
  };

  test.each([
    [
      'a review that was marked',
      `${HEADER}\nitokit,100,101,25,15,10\nroelou,,102,"12,5",,`,
      '',
      ['20.00', '10.00'],
    ],
    ['a blank', `${HEADER}\nitokit,,101,,,\nroelou,40,102,10,0,10`, '', ['', '8.00']],
    ['a list of names', 'Student;Points\nKit Ito;85', '--task assignment', ['17.00', '']],
    ["2.0.0's CSV", fixture('version-4/written/gradebook.csv'), '', ['20.00', '8.00']],
    ["2.0.0's workbook", fixture('version-4/written/gradebook.xlsx'), '', ['20.00', '8.00']],
  ])('%s', async (_, marks, words, filled) => {
    expect(await fill(marks, words)).toMatchObject({ status: 0, filled });
  });

  test.each([
    [
      `${HEADER}\nitokit,,101,250,,`,
      'marks:2:13: "250" cannot be the points of itokit. Write a number from 0 to 25, or leave it empty.',
    ],
    [`${HEADER}\nitokit,,101,B+,,`, '"B+" cannot be the points of itokit'],
    ['student,points\nKit Ito,85', 'Add --task, to say what it is out of.'],
    [
      `${HEADER}\nitokit,100,101,10,5,5\nroelou,50,102,5,0,5`,
      "no row's percent fits a total of 25 points. Give the --task and --rubric",
    ],
    [
      Buffer.from('student,points\nJosé,85', 'latin1'),
      'not UTF-8 text, so its names cannot be read for sure. Save it as "CSV UTF-8" or .xlsx.',
    ],
    ['student,percent\nKit Ito,85', 'there is no header with "student" and "points"'],
  ])('%j fills in nothing', async (marks, message) => {
    expect(await fill(marks)).toEqual({
      status: 2,
      filled: false,
      stderr: expect.stringContaining(message),
    });
  });
});

test('a class with no task and no command is pointed to the assignment', async () => {
  expect((await run('grade --submissions hw.zip')).stderr).toContain(
    'for the Java assignment, add --task assignment.',
  );
});
