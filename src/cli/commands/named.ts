import type { Command } from '../arguments/options.js';
import { check } from './check.js';
import { generate } from './generate.js';
import { grade } from './grade.js';
import { league } from './league.js';
import { sheet } from './sheet.js';
import { standings } from './standings.js';
import { webapp } from './webapp.js';

/** Every command but the main one, which has no name. */
export const COMMANDS: readonly Command[] = [
  check,
  standings,
  league,
  sheet,
  webapp,
  generate,
  grade,
];
