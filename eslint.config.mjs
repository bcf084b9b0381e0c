import { join } from 'node:path';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import angular from 'angular-eslint';
import cypress from 'eslint-plugin-cypress';
import playwright from 'eslint-plugin-playwright';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { floors } from './tools/lint/floors.mjs';
import { ROOT_ONLY } from './tools/lint/root-only.mjs';
import { textInCode } from './tools/lint/text-in-code.mjs';
import { textInTemplate } from './tools/lint/text-in-template.mjs';

const TESTS = ['**/*.spec.ts', '**/testing/**/*.ts', 'apps/e2e/**/*.ts'];

/** Imports point one way. Each entry names the libraries, and the packages, that one may import.
 * All may import the catalogue of words. */
const BOUNDARIES = [
  ['lib:words', [], ['intl-messageformat', '@schummar/icu-type-parser']],
  ['lib:engine', [], ['@noble/hashes*', 'pure-rand*', 'fast-check']],
  ['lib:ai', ['lib:engine'], ['fast-check']],
  ['lib:tournament', ['lib:engine'], ['edmonds-blossom-fixed', 'fast-check']],
  ['lib:solitaire', ['lib:engine'], ['@noble/hashes*', 'fast-check']],
  ['lib:contracts', ['lib:engine', 'lib:tournament'], ['zod', '@exodus/bytes*', 'fast-check']],
  ['lib:client', ['lib:engine', 'lib:contracts'], ['rxjs', 'socket.io-client']],
  ['lib:match-client', ['lib:engine', 'lib:ai', 'lib:contracts', 'lib:client'], ['rxjs']],
  ['lib:art', ['lib:engine', 'lib:contracts'], []],
  ['lib:ui', ['lib:engine', 'lib:contracts', 'lib:art'], ['@angular/*', 'lucide*', 'rxjs']],
  [
    'lib:terminal',
    ['lib:engine', 'lib:ai', 'lib:contracts', 'lib:client', 'lib:match-client'],
    ['fast-check', 'string-width', '@xterm/*', 'node-pty'],
  ],
  [
    'app:api',
    [
      'lib:engine',
      'lib:ai',
      'lib:tournament',
      'lib:solitaire',
      'lib:contracts',
      'lib:client',
      'lib:match-client',
      'lib:terminal',
      'lib:art',
    ],
  ],
  [
    'app:web',
    [
      'lib:engine',
      'lib:ai',
      'lib:tournament',
      'lib:solitaire',
      'lib:contracts',
      'lib:client',
      'lib:match-client',
      'lib:art',
      'lib:ui',
      'lib:terminal',
    ],
  ],
  ['app:admin', ['lib:engine', 'lib:contracts', 'lib:client', 'lib:match-client', 'lib:ui']],
  [
    'app:e2e',
    ['lib:engine', 'lib:ai', 'lib:solitaire', 'lib:contracts', 'lib:client', 'lib:terminal'],
  ],
  ['examples', ['lib:client'], []],
  [
    'tools',
    ['lib:engine', 'lib:ai', 'lib:tournament', 'lib:solitaire', 'lib:contracts', 'lib:client'],
  ],
];

/** The API's floors, lowest first. */
const FLOORS = ['ground', 'identity', 'play', 'features', 'roof'];

export default typescript.config(
  { ignores: ['**/dist', '**/tmp', '.nx', '.angular'] },
  {
    files: ['**/*.{ts,js,mjs}'],
    extends: [js.configs.recommended],
    plugins: { '@nx': nx },
    rules: {
      eqeqeq: 'error',
      '@nx/enforce-module-boundaries': [
        'error',
        {
          // The web app's routes are lazy, but its libraries are split by the bundler, not by Nx.
          checkDynamicDependenciesExceptions: ['@battleship/.*'],
          depConstraints: BOUNDARIES.map(([sourceTag, libraries, packages]) => ({
            sourceTag,
            onlyDependOnLibsWithTags: [...libraries, 'lib:words'],
            ...(packages && { allowedExternalImports: packages }),
          })),
        },
      ],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['apps/web/public/too-old.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script', globals: globals.browser },
  },
  {
    files: ['apps/web/public/service-worker.js'],
    languageOptions: { sourceType: 'script', globals: globals.serviceworker },
  },
  { files: TESTS, extends: [typescript.configs.recommended] },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // Nest, TypeORM and the CDK declare plain options and rows as classes.
    files: ['apps/**/*.ts'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },
  {
    files: ['apps/api/src/*/**/*.ts'],
    ignores: TESTS,
    plugins: { api: { rules: { floors } } },
    rules: {
      'api/floors': ['error', { root: join(import.meta.dirname, 'apps/api/src'), floors: FLOORS }],
    },
  },
  {
    files: ['libs/{engine,ai,tournament,solitaire}/src/**/*.ts'],
    // Solitaire's voice puts its codes into words, and has an entry of its own.
    ignores: [...TESTS, 'libs/solitaire/src/voice/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@battleship/words', '@battleship/words/*'],
              allowTypeImports: true,
              // A chart's letters are not words, but do depend on who reads them.
              allowImportNames: ['currentLettering'],
              message: 'The core speaks in codes. They become words at the edge.',
            },
          ],
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Dice arrive as an argument.' },
        { object: 'Date', property: 'now', message: 'Time arrives as an argument.' },
      ],
    },
  },
  {
    files: ['{apps/web,apps/admin,libs/ui}/src/**/*.ts'],
    ignores: TESTS,
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: { '@angular-eslint/prefer-on-push-component-change-detection': 'error' },
  },
  {
    files: ['{apps/web,apps/admin,libs/ui}/src/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  // The server may be under a path: see docs/development.md.
  {
    files: ['{apps/web,apps/admin,libs/ui}/src/**/*.{ts,html}'],
    ignores: [...TESTS, 'apps/*/src/index.html'],
    rules: { 'no-restricted-syntax': ['error', ...ROOT_ONLY] },
  },
  // What a person reads comes from the catalogue: see docs/words.md.
  { plugins: { words: { rules: { 'in-code': textInCode, 'in-template': textInTemplate } } } },
  {
    files: ['{apps/{web,admin},libs/{ui,terminal,match-client,client}}/src/**/*.ts'],
    ignores: TESTS,
    rules: { 'words/in-code': 'error' },
  },
  {
    files: ['{apps/web,apps/admin,libs/ui}/src/**/*.html'],
    // These show before any script has run.
    ignores: ['apps/*/src/index.html'],
    rules: { 'words/in-template': 'error' },
  },
  {
    files: ['apps/e2e/src/**/*.spec.ts'],
    extends: [playwright.configs['flat/recommended']],
    rules: { 'playwright/expect-expect': ['error', { assertFunctionNames: ['expectToFit'] }] },
  },
  { files: ['apps/e2e/cypress/**/*.ts'], extends: [cypress.configs.recommended] },
);
