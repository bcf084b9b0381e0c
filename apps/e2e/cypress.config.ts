import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 720,
  defaultCommandTimeout: 10_000,
  screenshotsFolder: '../../tmp/cypress',
  downloadsFolder: '../../tmp/cypress',
  fixturesFolder: false,
  e2e: { specPattern: 'cypress/*.cy.ts', supportFile: false },
});
