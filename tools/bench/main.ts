import { Command } from 'commander';
import { runTool } from '../harness/command-line';
import { benchAdminLists } from './admin-lists';
import { benchTerminalStart } from './terminal-start';

runTool(
  new Command('npm run bench --')
    .addCommand(
      new Command('admin')
        .description('time the admin lists among 100,000 players and matches')
        .action(benchAdminLists),
    )
    .addCommand(
      new Command('terminal')
        .description('time the terminal edition’s start')
        .action(benchTerminalStart),
    ),
);
