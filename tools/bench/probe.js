// Loaded into a server before its own code, to tell the benchmark what the process has used.
const { readFileSync } = require('node:fs');

/** The milliseconds for which this thread has run, by Linux's count: other programs add nothing. */
function busyMs() {
  // Linux brings its count up to date when it is asked for the process's.
  process.cpuUsage();
  return parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6;
}

let longestHold;

/** Keeps the event loop turning, and notes the most that it does in one turn. */
function watchTurns(before = busyMs()) {
  setImmediate(() => {
    const now = busyMs();
    longestHold = Math.max(longestHold, now - before);
    watchTurns(now);
  });
}

if (require('node:worker_threads').isMainThread) {
  process.on('message', (question) => {
    if (question === 'hold') {
      if (longestHold === undefined) watchTurns();
      process.send(longestHold ?? 0);
      longestHold = 0;
      return;
    }
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, residentBytes: process.memoryUsage.rss() });
  });
}
