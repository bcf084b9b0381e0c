// Loaded into a server before its own code, to tell the benchmark what the process has used.
const { readFileSync } = require('node:fs');

/** The milliseconds for which this thread has run, by Linux's count: other programs add nothing. */
function busyMs() {
  // Linux brings its count up to date when it is asked for the process's.
  process.cpuUsage();
  return parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6;
}

let longestHold;

/** Notes the most that the event loop does between one call by `schedule` and the next. */
function watchTurns(schedule, before = busyMs()) {
  schedule(() => {
    const now = busyMs();
    longestHold = Math.max(longestHold, now - before);
    watchTurns(schedule, now);
  });
}

if (require('node:worker_threads').isMainThread) {
  process.on('message', (question) => {
    if (question === 'each turn' || question === 'each millisecond') {
      if (longestHold === undefined)
        watchTurns(question === 'each turn' ? setImmediate : (look) => setTimeout(look, 1));
      process.send(longestHold ?? 0);
      longestHold = 0;
      return;
    }
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, residentBytes: process.memoryUsage.rss() });
  });
}
