#!/usr/bin/env node
import { Command } from 'commander';
import { VERSION } from './ground/version';
import { adminCommand } from './roof/cli/admin-command';
import { arenaCommand } from './roof/cli/arena-command';
import {
  backupCommand,
  copyCommand,
  restoreCommand,
  verifyCommand,
} from './roof/cli/data-commands';
import { causeOf } from './roof/cli/failure';
import { playCommand } from './roof/cli/play-command';
import { puzzleCommand } from './roof/cli/puzzle-command';
import { reviewCommand } from './roof/cli/review-command';
import { serveCommand } from './roof/cli/serve-command';

new Command('battleship')
  .description('Battleship in the browser, with every match kept as an event log')
  .version(VERSION)
  .showSuggestionAfterError(false)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(adminCommand())
  .addCommand(verifyCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(copyCommand())
  .addCommand(reviewCommand())
  .addCommand(arenaCommand())
  .addCommand(puzzleCommand())
  .parseAsync()
  .catch((error: unknown) => {
    console.error(`error: ${causeOf(error)}`);
    process.exit(1);
  });
