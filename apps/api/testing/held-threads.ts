import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { BUILT } from './test-server';

/**
 * The real worker, which notes each piece of work as it begins, and finishes only as many as the
 * test has allowed. Each kind of work has one thread, whatever the machine.
 */
export function useHeldThreads() {
  const folder = mkdtempSync(join(os.tmpdir(), 'battleship-'));
  const [aiWorkerFile, notes, gate] = ['worker.js', 'notes', 'gate'].map((name) =>
    join(folder, name),
  );
  writeFileSync(
    aiWorkerFile,
    `const fs = require('node:fs');
     const real = require(${JSON.stringify(join(BUILT, 'ai-worker.js'))});
     const [notes, gate] = ${JSON.stringify([notes, gate])};
     for (const name of ['chooseMove', 'review', 'figures', 'search'])
       exports[name] = async (request) => {
         const priority = require('node:os').getPriority();
         const hostId = request.events?.[0].hostId;
         fs.appendFileSync(notes, JSON.stringify({ name, hostId, priority }) + '\\n');
         const number = fs.readFileSync(notes, 'utf8').split('\\n').length - 1;
         while (number > Number(fs.readFileSync(gate, 'utf8')))
           await require('node:timers/promises').setTimeout(2);
         return real[name](request);
       };`,
  );
  const threads = {
    aiWorkerFile,
    get begun() {
      const lines = existsSync(notes) ? readFileSync(notes, 'utf8').split('\n').slice(0, -1) : [];
      return lines.map((line) => JSON.parse(line));
    },
    letWork: () => writeFileSync(gate, 'Infinity'),
    /** Holds whatever begins from now on. */
    hold: () => writeFileSync(gate, String(threads.begun.length)),
  };
  let cores;
  beforeEach(() => {
    rmSync(notes, { force: true });
    threads.hold();
    cores = jest.spyOn(os, 'availableParallelism').mockReturnValue(2);
  });
  afterEach(() => cores.mockRestore());
  afterAll(() => rmSync(folder, { recursive: true }));
  return threads;
}
