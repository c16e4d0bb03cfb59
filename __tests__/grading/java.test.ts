import { expect, test } from '@jest/globals';
import { parseJava } from '../../src/grading/java.js';
import { mainProgram, playerProgram } from '../../src/grading/java-program.js';

const main = (name, body = 'new Player(System.in);') =>
  `public class ${name} { public static void main(String[] a) { ${body} } }`;
const player = (body = '') => `public class Player { ${body} }`;
const sourcesOf = (files) => Object.entries(files).map(([path, text]) => parseJava(path, text));

test.each([
  [
    {
      'Game.java': main('Game'),
      'Player - Copy.java': player('int old;'),
      'Player.java': player(),
    },
    'Game.java,Player.java',
  ],
  [
    {
      'Bowling.java': main('Bowling', 'System.in;'),
      'Game.java': main('Game'),
      'Player.java': player(),
    },
    'Game.java,Player.java',
  ],
  [
    {
      'Game.java': main('Game'),
      'Try.java': main('Try', 'new Player();'),
      'Player.java': player('Frame f;'),
      'x.java': 'class Frame {}',
    },
    'Game.java,Player.java,x.java',
  ],
  [
    {
      'old/Player.java': player('int old;'),
      'src/Game.java': main('Game'),
      'src/Player.java': player(),
    },
    'src/Game.java,src/Player.java',
  ],
  [
    {
      'a/Game.java': main('Game'),
      'a/Player.java': player(),
      'b/Game.java': main('Game'),
      'b/Player.java': player(),
    },
    'a/Game.java,a/Player.java',
  ],
  [
    { 'Game.java': main('Game', 'System.in; /* Player */ "Player";'), 'Player.java': player() },
    'Game.java',
  ],
])('%# is built from %s', (files, paths) => {
  const { sources, doubt } = mainProgram(sourcesOf(files), 'Bowling');
  expect([sources.map(({ path }) => path).join(), doubt]).toEqual([paths, undefined]);
});

test.each([
  [
    { 'Game.java': main('Game'), 'Game2.java': main('Game2'), 'Player.java': player() },
    '"Game.java" and "Game2.java"',
  ],
  [
    { 'Game.java': main('Game'), 'Player (1).java': player(), 'Player (2).java': player('int a;') },
    '"Player (1).java" and "Player (2).java"',
  ],
  [
    { 'a/Player.java': player(), 'b/Player.java': player('int a;') },
    '"a/Player.java" and "b/Player.java"',
  ],
])('two candidates are a doubt: %#', (files, names) => {
  expect(playerProgram(sourcesOf(files), 'Bowling').doubt).toBe(
    `it is not known which is meant of ${names}`,
  );
});
