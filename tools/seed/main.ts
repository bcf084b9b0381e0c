import { resolve } from 'node:path';
import { Command } from 'commander';
import { count, runTool } from '../harness/command-line';
import { seed } from './seed';
import { ADMIN, WORLD_SIZE } from './world';

runTool(
  new Command('npm run seed --')
    .description('make a database to try things on')
    .option('--data <folder>', 'a folder with no database in it', 'data')
    .option('--size <count>', 'how many players, and how many matches', count, WORLD_SIZE)
    .action(async ({ data, size }: { data: string; size: number }) => {
      const password = await seed(resolve(data), size);
      console.log(`Serve it with: npm start -- --data ${resolve(data)}`);
      console.log(`Sign in as ${ADMIN}, with the password ${password}`);
    }),
);
