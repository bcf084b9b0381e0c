import { defineConfig } from 'cypress';
import { tasksOn } from './cypress/tasks';
import { Server } from './src/server';

export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 720,
  defaultCommandTimeout: 20_000,
  screenshotsFolder: '../../tmp/cypress',
  downloadsFolder: '../../tmp/cypress',
  fixturesFolder: false,
  e2e: {
    specPattern: 'cypress/*.cy.ts',
    supportFile: false,
    async setupNodeEvents(on, config) {
      const server = new Server();
      await server.start();
      on('task', tasksOn(server));
      on('after:run', () => server.remove());
      return { ...config, baseUrl: server.url };
    },
  },
});
