const { availableParallelism } = require('node:os');
const { groupSpecs } = require('./testing/group-specs');

// With TEST_DATABASE_URL the same suite runs on PostgreSQL, less what has no database of the server's.
const onPostgres = Boolean(process.env.TEST_DATABASE_URL);
const ignored = onPostgres
  ? ['\\.sqlite\\.spec', '/src/roof/(arena|cli|puzzle|terminal)/', 'check-name', 'reachable-origin']
  : ['\\.postgres\\.spec'];

module.exports = {
  displayName: onPostgres ? 'api on PostgreSQL' : 'api',
  // On two cores Jest would take one, though these tests spend much of their time waiting.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  // Each file leaves its modules behind, and a worker with a large heap spends its time collecting.
  workerIdleMemoryLimit: '1GB',
  preset: '../../jest.preset.js',
  testPathIgnorePatterns: ignored,
  // `npm test` sets this. Without it each spec is a file to Jest, and can be run by its name.
  ...(process.env.GROUP_SPECS && {
    testMatch: groupSpecs(ignored, onPostgres ? 'postgres' : 'sqlite'),
  }),
};
