import { Command, Option } from 'commander';
import { count, runTool } from '../harness/command-line';
import { benchAdminLists } from './admin-lists';
import { benchArena } from './tournaments/arena';
import { benchSwiss } from './tournaments/swiss';
import { benchBackup } from './backup';
import { benchBrowser } from './browser';
import { benchCrowd } from './crowd';
import { benchDealing } from './dealing';
import { benchPostgres } from './on-postgres';
import { benchPeople } from './people';
import { SMALL } from './seeded';
import { benchShots } from './shots';
import { benchSize } from './size';
import { benchSlow } from './slow';
import { benchSoak } from './soak';
import { benchSolitaire } from './solitaire';
import { benchTerminalStart } from './terminal-start';

const bench = new Command('npm run bench --');
bench
  .command('shots', { isDefault: true })
  .description('compare the cost of a shot with boardgame.io’s and a bare relay’s')
  .option('--rounds <count>', 'how many times each plays 200 matches', count, 5)
  .action(benchShots);
bench
  .command('crowd')
  .description('time the shots of 2,000 live duels, alone and beside AIs and reviews')
  .option('--seconds <count>', 'how long each of the two lasts', count, 60)
  .option('--duels <count>', 'how many are played at once', count, 2000)
  .option('--nginx', 'go through nginx as docs/proxy.md sets it up, with two sockets a player')
  .action(benchCrowd);
bench
  .command('swiss')
  .description('time the rounds of a large Swiss, and how long they hold the event loop (on Linux)')
  .option('--players <count>', 'how many join', count, 1000)
  .option('--rounds <count>', 'how many are paired', count, 10)
  .action(benchSwiss);
bench
  .command('arena')
  .description('time the shots of a large arena, with its pages and a big screen')
  .option('--players <count>', 'how many join', count, 500)
  .option('--minutes <count>', 'how long it lasts', count, 2)
  .option('--pages <count>', 'how many stay on its page, besides those between matches', count, 100)
  .option('--pace <ms>', 'from one shot of a match to the next', count, 2000)
  .action(benchArena);
bench
  .command('dealing')
  .description('measure how long fitting and dealing crowded fleets hold the event loop (on Linux)')
  .action(benchDealing);
bench
  .command('size')
  .description('compare a database of 100,000 finished matches with one of 10,000')
  .action(benchSize);
bench
  .command('backup')
  .description('time shots during daily backups of a large database, and between them')
  .option('--matches <count>', 'how many are in the database', count, SMALL)
  .option('--duels <count>', 'how many are live', count, 500)
  .option('--rounds <count>', 'how many backups, of which there is one a minute', count, 3)
  .action(benchBackup);
bench
  .command('slow')
  .description('compare start-up and idle CPU with 100,000 waiting slow matches and with none')
  .option('--rounds <count>', 'each has three starts and one idle spell', count, 3)
  .option('--seconds <count>', 'how long an idle spell lasts', count, 70)
  .addOption(new Option('--only <database>', 'leave the other out').choices(['sqlite', 'postgres']))
  .action(benchSlow);
bench
  .command('soak')
  .description('watch memory while matches start and end')
  .option('--minutes <count>', 'for how long', count, 10)
  .action(benchSoak);
bench
  .command('postgres')
  .description('measure the cost of a shot on PostgreSQL, with one server and with two')
  .option('--rounds <count>', 'how many times each plays 200 matches', count, 3)
  .action(benchPostgres);
bench
  .command('admin')
  .description('time the admin lists among 100,000 players and matches')
  .action(benchAdminLists);
bench
  .command('people')
  .description('time search, the inbox and head-to-head among 100,000 players, on both databases')
  .action(benchPeople);
bench
  .command('solitaire')
  .description('time the solver and the generator of puzzles')
  .option('--puzzles <count>', 'how many of each kind', count, 200)
  .action(benchSolitaire);
bench
  .command('terminal')
  .description('time the terminal edition’s start')
  .action(benchTerminalStart);
bench.command('browser').description('time taps and tasks in a slow browser').action(benchBrowser);
runTool(bench);
