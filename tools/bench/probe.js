// Loaded into a server before its own code, to tell the benchmark what the process has used.
if (require('node:worker_threads').isMainThread) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, residentBytes: process.memoryUsage.rss() });
  });
}
