const { pathsToModuleNameMapper } = require('ts-jest');
const { compilerOptions } = require('./tsconfig.base.json');

module.exports = {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/src/**/*.spec.ts'],
  testTimeout: 30_000,
  moduleNameMapper: pathsToModuleNameMapper(compilerOptions.paths, { prefix: `${__dirname}/` }),
  // With `isolatedModules` this only transpiles: `npm run check` is what checks types.
  transform: { '\\.[tj]s$': ['ts-jest', { tsconfig: `${__dirname}/tsconfig.jest.json` }] },
  // These come only as ES modules, which Jest cannot `require`.
  transformIgnorePatterns: [
    '/node_modules/(?!intl-messageformat|@formatjs|@exodus|web-push|(https-)?proxy-agent|agent-base|string-width|strip-ansi|ansi-regex|get-east-asian-width)',
    '^(?!.*/node_modules/).*\\.js$',
  ],
};
