import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expectOneLine, runCommand } from '../../../testing/command';
import { BUILT, until, useServer } from '../../../testing/test-server';
import { ON_UNIX } from '../../../testing/systems';

const server = useServer();
const inFolder = (name) => join(server.folder, name);

function battleship(args, env = {}) {
  const defaults = { BATTLESHIP_HOST: '127.0.0.1', BATTLESHIP_DATA: inFolder('data'), PORT: '0' };
  const run = runCommand(args, { ...defaults, ...env });
  server.toClose.push({ close: () => run.child.kill('SIGKILL') });
  return run;
}

it('serves where the environment says, prints the address, and stops on SIGTERM', async () => {
  const run = battleship(['serve'], { BATTLESHIP_PUBLIC_URL: '', BATTLESHIP_PORT: '' });
  const [url] = await until(() => /http:\S+/.exec(run.output));
  const { status } = await fetch(`${url}/api/health`);
  await server.connect({}, url);
  run.child.kill('SIGTERM');
  // On Windows a process cannot be sent a signal, but only be ended.
  expect([status, await run.exited, existsSync(inFolder('data/battleship.sqlite'))]).toEqual([
    200,
    ON_UNIX ? 0 : null,
    true,
  ]);
  expect(run.output).not.toMatch(/without waiting|Fault/);
});

it('fixes the site’s settings by flags and variables, and starts after an announcement’s end', async () => {
  const run = battleship(
    ['serve', '--site-name= Club ', '--announcement=Cup', '--announcement-ends=2020-01-31'],
    {
      BATTLESHIP_ACCENT: 'AbC',
      BATTLESHIP_CONTACT: '',
      BATTLESHIP_HOUSE_RULES: 'Be kind.\r\nPlay on.',
      BATTLESHIP_MEMBERS_CODE: 'Blue Peter',
    },
  );
  const [url] = await until(() => /http:\S+/.exec(run.output));
  expect(await (await fetch(`${url}/api/site`)).json()).toMatchObject({
    name: 'Club',
    accent: '#aabbcc',
    contact: null,
    houseRules: 'Be kind.\nPlay on.',
    announcement: null,
    membersOnly: true,
  });
});

it('serves on when its log can no longer be written', async () => {
  const run = battleship(['serve', '--log-level=debug']);
  const [url] = await until(() => /http:\S+/.exec(run.output));
  run.child.stderr.destroy();
  for (let asked = 0; asked < 3; asked++)
    expect((await fetch(`${url}/api/health`)).status).toBe(200);
});

it.each([
  [['--port', 'eighty'], /--port.*0 to 65535/],
  [['--prot', '80'], /unknown option '--prot'/],
  [['--public-url', 'example.org'], /--public-url.*https:/],
  [['--accent', 'teal'], /--accent.*#2a9d8f/],
  [['--announcement', 'Cup'], /--announcement-ends together/],
  [['--announcement=Cup', '--announcement-ends=Friday'], /--announcement-ends.*2027-01-31T/],
  [['--push-host', 'https://example.org'], /--push-host.*optional port/],
  [['--push-contact', 'mailto:me@localhost'], /--push-contact.*public address/],
])('refuses %j in one line', (flags, cause) =>
  expectOneLine(battleship(['serve', ...flags]), cause),
);

it('refuses a busy port in one line', () =>
  expectOneLine(
    battleship(['serve', '--port', new URL(server.url).port]),
    /Port \d+ is already in use/,
  ));

it.each(['battleship.sqlite/below', ...(process.platform === 'linux' ? ['/proc/none/below'] : [])])(
  'refuses the unwritable data folder %s in one line',
  (folder) =>
    expectOneLine(
      battleship(['serve', '--data', resolve(server.folder, folder)]),
      /Cannot write to the data folder/,
    ),
);

it('refuses a file that is not a database in one line', () => {
  mkdirSync(inFolder('data'));
  writeFileSync(inFolder('data/battleship.sqlite'), 'A shopping list. '.repeat(100));
  return expectOneLine(battleship(['serve']), /not a database/);
});

it('gives the package’s version', async () => {
  const run = battleship(['--version']);
  await run.exited;
  expect(run.output.trim()).toBe(
    JSON.parse(readFileSync(join(BUILT, '../../../package.json'), 'utf8')).version,
  );
});
