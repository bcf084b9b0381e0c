const { availableParallelism } = require('node:os');

// With TEST_DATABASE_URL the same suite runs on PostgreSQL, less what has no database of the server's.
const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

module.exports = {
  displayName: onPostgres ? 'api on PostgreSQL' : 'api',
  // On two cores Jest would take one, though these tests spend much of their time waiting.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  preset: '../../jest.preset.js',
  testPathIgnorePatterns: onPostgres
    ? [
        '\\.sqlite\\.spec',
        '/src/roof/(arena|cli|puzzle|terminal)/',
        'check-name',
        'reachable-origin',
      ]
    : ['\\.postgres\\.spec'],
};
