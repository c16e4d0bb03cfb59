/** @jest-config-loader-options {"transpileOnly": true} */
import { availableParallelism } from 'node:os';
import type { Config } from 'jest';

const shared: Config = {
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/short-stacks.js'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: {
          rootDir: '.',
          module: 'ESNext',
          target: 'ES2023',
          isolatedModules: true,
          esModuleInterop: true,
        },
      },
    ],
  },
};

const config: Config = {
  testTimeout: 60_000,
  // Most tests wait for a child process, so there are more workers than cores.
  maxWorkers: availableParallelism() + 1,
  projects: [
    {
      ...shared,
      displayName: 'node',
      testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
      testPathIgnorePatterns: ['\\.browser\\.test\\.ts$', '(docs|students)\\.test\\.ts$'],
    },
    { ...shared, displayName: 'docs', testMatch: ['<rootDir>/__tests__/docs.test.ts'] },
    { ...shared, displayName: 'students', testMatch: ['<rootDir>/__tests__/*students.test.ts'] },
    { ...shared, displayName: 'browser', testMatch: ['<rootDir>/__tests__/**/*.browser.test.ts'] },
  ],
};

export default config;
