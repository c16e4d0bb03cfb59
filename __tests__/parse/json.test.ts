import { expect, test } from '@jest/globals';
import { read, summary } from '../support/games.js';

const PERFECT = `[${'[10,0],'.repeat(9)}["X","x",10]]`;

test.each([
  [PERFECT, 'file=300'],
  [`{"frames":${PERFECT},"score":"290"}`, 'file=300 1:total-mismatch'],
  ['1{\n[\n[1,2]],\n"a"', '3:bad-json'],
  [`// mine\nWeek 3\n\`\`\`json\n${PERFECT}\n\`\`\``, 'file=300'],
  [`{"frames":${PERFECT},"scores":[30,61]}`, 'file=300 1:total-mismatch'],
  ['{"frames":[["X"],["X"]],"scores":[20,30]}', 'file=- 1:unfinished-game'],
  ['[[7,null],[null,null]]', 'file=- 1:unfinished-game'],
  ['[[7,null],[3,4]]', '1:missing-ball'],
  ['[[null,7]]', '1:bad-ball'],
  ['[[1,2],\n[3,4],\n[7,5]]', '3:too-many-pins'],
  ['[[1,2],\n[3,4],\n[5 4]]', '3:bad-json'],
  ['[[1,2],\n[X]]', '2:bad-json'],
  ['[10,7,3]', '1:bad-json'],
  [`[${'[0,0],'.repeat(10)}[0,0]]`, '1:bad-frame'],
  ['{"name":"some-package"}', ':no-games'],
])('%j', (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test('an error points at its frame', () => {
  expect(read('{"scores":[3],"frames":[[1,2],[7,5]]}').diagnostics[0].place).toMatchObject({
    column: 31,
    length: 5,
  });
});
