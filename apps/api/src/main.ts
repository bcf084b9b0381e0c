#!/usr/bin/env node
import { Command } from 'commander';
import { adminCommand } from './cli/admin-command';
import { arenaCommand } from './cli/arena-command';
import { backupCommand, copyCommand, verifyCommand } from './cli/data-commands';
import { causeOf } from './cli/failure';
import { playCommand } from './cli/play-command';
import { reviewCommand } from './cli/review-command';
import { serveCommand } from './cli/serve-command';
import { VERSION } from './version';

new Command('battleship')
  .description('Battleship in the browser, with every match kept as an event log')
  .version(VERSION)
  .showSuggestionAfterError(false)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(adminCommand())
  .addCommand(verifyCommand())
  .addCommand(backupCommand())
  .addCommand(copyCommand())
  .addCommand(reviewCommand())
  .addCommand(arenaCommand())
  .parseAsync()
  .catch((error: unknown) => {
    console.error(`error: ${causeOf(error)}`);
    process.exit(1);
  });
