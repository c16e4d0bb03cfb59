import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of src/ that each folder may import; docs/architecture.md explains the table. */
const BASE = ['score', 'common'];
const CORE = [...BASE, 'parse', 'tables', 'input', 'render'];
const ALL = [...CORE, 'standings', 'league', 'grading', 'jobs'];
const MAY_IMPORT = {
  score: [],
  common: [],
  parse: BASE,
  tables: [...BASE, 'parse'],
  input: [...BASE, 'parse', 'tables'],
  render: BASE,
  standings: CORE,
  league: CORE,
  grading: CORE,
  jobs: ALL,
  web: ALL,
  cli: ALL,
};
const FORMATS = ['class', 'marks', 'json', 'export'];

/** `others` are the formats' folders that these files may not import either. */
function boundary(files, folder, allowed, others = []) {
  const barred = Object.keys(MAY_IMPORT).filter((name) => ![folder, ...allowed].includes(name));
  const patterns = [
    { regex: `^(\\.\\.?/)+(${barred.join('|')})/|/index\\.js$`, message: 'Imports run one way.' },
  ];
  if (others.length > 0) {
    patterns.push({
      regex: `^(\\.\\./)+(${others.join('|')})/`,
      message: 'No format imports another.',
    });
  }
  const globals = folder === 'web' ? [] : ['document', 'window', 'localStorage'];
  if (folder !== 'cli') {
    patterns.push({ regex: '^(node:|yargs|chalk)', message: 'Only src/cli/ may use this.' });
    globals.push('process', 'Buffer', 'console');
  }
  return {
    files: [files],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...globals],
    },
  };
}

const imports = new Map();
const fileOf = (from, path) => resolve(dirname(from), path.replace(/js$/, 'ts'));

/** The chain of imports, types too, that leads from one file to another. */
function chainTo(target, file, seen) {
  if (file === target) return [file];
  if (seen.has(file)) return undefined;
  seen.add(file);
  if (!imports.has(file)) {
    const paths = readFileSync(file, 'utf8').match(/(?<=from ')\.[^']*\.js(?=';)/g) ?? [];
    imports.set(file, paths);
  }
  for (const path of imports.get(file)) {
    const chain = chainTo(target, fileOf(file, path), seen);
    if (chain) return [file, ...chain];
  }
  return undefined;
}

const noCircle = {
  create: (context) => ({
    ImportDeclaration({ source }) {
      if (!/^\..*\.js$/.test(source.value)) return;
      const chain = chainTo(context.filename, fileOf(context.filename, source.value), new Set());
      const names = chain?.map((file) => relative('src', file)).join(' > ');
      if (chain) context.report({ node: source, message: `This import comes back: ${names}.` });
    },
  }),
};

export default defineConfig(
  { ignores: ['dist/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', URL: 'readonly', Buffer: 'readonly' },
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { own: { rules: { 'no-circle': noCircle } } },
    rules: {
      'own/no-circle': 'error',
      curly: ['error', 'multi-line'],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  boundary('src/index.ts', 'index', ALL),
  Object.entries(MAY_IMPORT).map(([name, allowed]) => boundary(`src/${name}/**`, name, allowed)),
  boundary('src/parse/*/**', 'parse', BASE, FORMATS),
);
