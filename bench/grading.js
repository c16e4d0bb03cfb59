// A class of 30 in Java, made of the test suite's students in turn. It needs javac and bubblewrap.
import { cpSync, readdirSync } from 'node:fs';
import { at, CARD, here, node, report, time } from './measure.js';

const students = here('../__tests__/fixtures/students/');
const inJava = readdirSync(students, { recursive: true })
  .filter((path) => path.endsWith('Bowling.java'))
  .map((path) => path.split('/')[0]);
for (let student = 0; student < 30; student++) {
  cpSync(students + inJava[student % inJava.length], at(`class/${student}`), { recursive: true });
}
const words = [CARD, 'grade', '--task', 'assignment', '--submissions', 'class'];
report('the assignment of 30 students', time(node(words, 'output', 1)));
