import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'src',
  outputDir: '../../tmp/e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    colorScheme: 'dark',
    // Effects are drawn in software here, which would take most of the tests' time.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.BROWSER_PATH,
      // A made-up name for loopback, which the browser treats as it would a home network.
      args: [
        '--host-resolver-rules=MAP harbour.test 127.0.0.1',
        '--no-proxy-server',
        '--disable-gpu',
      ],
    },
  },
});
