import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIANS = '/usr/lib/postgresql';

/** The folder of PostgreSQL's server programs, which Debian keeps off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIANS) ? readdirSync(DEBIANS).sort().reverse() : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIANS, version, 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return null;
  const [uid = 0, gid = 0] = ['-u', '-g'].map((flag) =>
    Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' })),
  );
  return { uid, gid };
}

/** A PostgreSQL on loopback that lasts as long as this process. */
export class ThrowawayPostgres {
  #folder = mkdtempSync(join(tmpdir(), 'battleship-postgres-'));
  // On macOS it refuses to start without a locale.
  #as = { ...owner(), cwd: this.#folder, env: { ...process.env, LC_ALL: 'C' } };
  #programs;
  #settings;

  /**
   * @param {string} programs
   * @param {number} port
   * @param {boolean} flushes
   */
  constructor(programs, port, flushes) {
    this.#programs = programs;
    this.#settings = `-h 127.0.0.1 -p ${port} -k '' -c fsync=${flushes ? 'on' : 'off'}`;
    this.url = `postgres://battleship@127.0.0.1:${port}/postgres`;
  }

  /** Without `flushes` a commit survives PostgreSQL's own crash, but would not the machine's. */
  static async start({ flushes = false } = {}) {
    const programs = findPostgres();
    if (!programs) throw new Error('This needs PostgreSQL (on Debian: apt install postgresql).');
    const postgres = new ThrowawayPostgres(programs, await freePort(), flushes);
    const { uid, gid } = postgres.#as;
    if (uid && gid) chownSync(postgres.#folder, uid, gid);
    process.once('exit', () => postgres.#remove());
    await postgres.#run('initdb', ['-U', 'battleship', '-E', 'UTF8', '--no-locale', '--no-sync']);
    await postgres.resume();
    return postgres;
  }

  /** Stops it as a crash would. */
  async halt() {
    await this.#run('pg_ctl', ['stop', '-m', 'immediate']);
  }

  async resume() {
    await this.#run('pg_ctl', ['start', '-l', 'log', '-o', this.#settings]);
  }

  /** What its processes have used, living and dead, by Linux's count in hundredths of a second. */
  cpuMicroseconds() {
    const pid = parseInt(readFileSync(join(this.#folder, 'data/postmaster.pid'), 'utf8'));
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    const ticks = [pid, ...children].flatMap((id) =>
      readFileSync(`/proc/${id}/stat`, 'utf8').split(' ').slice(13, 17).map(Number),
    );
    return 10_000 * ticks.reduce((sum, count) => sum + count, 0);
  }

  /**
   * @param {string} program
   * @param {string[]} args
   */
  #run(program, args) {
    return promisify(execFile)(join(this.#programs, program), ['-D', 'data', ...args], this.#as);
  }

  #remove() {
    if (existsSync(join(this.#folder, 'data/postmaster.pid'))) {
      const stop = ['-D', 'data', 'stop', '-m', 'immediate'];
      execFileSync(join(this.#programs, 'pg_ctl'), stop, this.#as);
    }
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
