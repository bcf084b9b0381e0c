import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  outputDir: '../../../tmp/screenshots',
  workers: 1,
});
