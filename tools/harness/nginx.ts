import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { scratchFolder } from './scratch';
import { until } from './until';

/** From `dist/tools`, where this runs. */
const MANUAL = join(__dirname, '../../docs/proxy.md');
const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const address = holder.address();
  await once(holder.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

function makeCertificate(folder: string): void {
  const kind = ['-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=localhost'];
  const files = ['-out', 'example.org.pem', '-keyout', 'example.org.key'];
  execFileSync('openssl', ['req', ...kind, ...files], { cwd: folder, stdio: 'ignore' });
}

/** The manual's set-up as it stands, but for its two ports and where its files are. */
function configuration(folder: string, port: number, upstream: string): string {
  const blocks = readFileSync(MANUAL, 'utf8').matchAll(/```nginx\n(.*?)```/gs);
  const [main, site] = Array.from(blocks, ([, text]) => text);
  if (!main || !site) throw new Error(`${MANUAL} has no set-up for nginx.`);
  const local = site
    .replace('127.0.0.1:3000', upstream)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl', folder);
  const folders = TEMPORARY.map((kind) => `${kind}_temp_path ${kind};`).join('\n');
  return `daemon off;\npid nginx.pid;\n${main}http {\naccess_log off;\n${folders}\n${local}}\n`;
}

/** Puts the machine's nginx in front of a server until this process ends, and gives its https address. */
export async function behindNginx(serverUrl: string): Promise<string> {
  const [folder, port] = [scratchFolder(), await freePort()];
  // Started by root, its workers run as nobody.
  chmodSync(folder, 0o755);
  makeCertificate(folder);
  writeFileSync(join(folder, 'nginx.conf'), configuration(folder, port, new URL(serverUrl).host));
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  process.prependOnceListener('exit', () => nginx.kill());
  await once(nginx, 'spawn');
  await until('nginx has started', () => {
    if (nginx.exitCode !== null) throw new Error('nginx did not start.');
    return existsSync(join(folder, 'nginx.pid'));
  });
  // The certificate is the one just made, and a tool talks to nothing but loopback.
  process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';
  return `https://127.0.0.1:${port}`;
}
