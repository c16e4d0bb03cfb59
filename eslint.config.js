import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** The folders of src/ that each folder may import; docs/architecture.md explains the table. */
const BASE = ['text', 'scoring', 'diagnostics'];
const READING = [...BASE, 'notation', 'settle', 'formats'];
const CORE = [...READING, 'input', 'stats', 'league', 'classroom', 'report'];
const MAY_IMPORT = {
  text: [],
  scoring: [],
  diagnostics: ['text'],
  notation: BASE,
  settle: [...BASE, 'notation'],
  formats: READING,
  input: [...READING, 'league'],
  stats: [...BASE, 'notation'],
  league: [...BASE, 'notation', 'stats'],
  classroom: READING,
  report: CORE,
  web: CORE,
  cli: CORE,
};

function boundary(files, folder, allowed) {
  const barred = Object.keys(MAY_IMPORT).filter((name) => ![folder, ...allowed].includes(name));
  const patterns = [
    { regex: `^(\\.\\.?/)+(${barred.join('|')})/|/index\\.js$`, message: 'Imports run one way.' },
  ];
  if (folder === 'formats') {
    patterns.push({
      regex: '^(\\.\\./)+(class|marks|list|json|table|workbook)/',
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
    rules: {
      curly: ['error', 'multi-line'],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  boundary('src/index.ts', 'index', CORE),
  Object.entries(MAY_IMPORT).map(([name, allowed]) => boundary(`src/${name}/**`, name, allowed)),
);
