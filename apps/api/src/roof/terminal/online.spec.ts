import { Console } from '@battleship/terminal/testing';
import { readLanguage } from '@battleship/words/files';
import { expectOneLine, runCommand } from '../../../testing/command';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();

async function atHeadquarters(...flags) {
  const game = new Console(server.folder, ['--server', server.url, ...flags]);
  server.toClose.push(game);
  await game.sees('Enter begins');
  await game.answer('\r', 'Play the AI');
  return game;
}

it('plays the server’s AI as a guest, with no cheats, through a restart, and resumes after quitting', async () => {
  const game = await atHeadquarters('--dev');
  await game.answer('\r\r', 'Mission Briefing');
  await game.answerUntilTurn('\r\r');
  await game.answer('/win\r', 'A square is one letter and one number');
  await server.running.stop();
  await game.sees('Connection lost');
  game.type('a1\r');
  await server.start();
  await game.sees(/at A1[^]*The enemy (missed|hit)/);
  await game.answer('q\r', 'still open on the server');

  const again = await atHeadquarters();
  expect(again.text).toContain('5  Resume Skirmish 8 x 8 against the Officer');
  await again.answer('5\r', /You (missed|hit) at A1/);
  const [, id] = await again.answer('resign\r', /Mission Failed[^]*\/replay\/(\w+)/);
  expect((await server.request('GET', `matches/${id}/export`)).status).toBe(200);
  await again.answer('\r', 'Placement');
});

it('shows the site’s name and announcement in the menu, and a new one in a battle', async () => {
  const admin = await server.staff('Admin');
  const announce = (text) =>
    admin.request('PATCH', 'admin/settings', {
      name: 'Harbour Club',
      announcement: { text, endsAt: server.clock.now() + 600_000 },
    });
  await announce('Welcome aboard');
  const game = await atHeadquarters();
  expect(game.text).toMatch(/Harbour Club[^]*Announcement: Welcome aboard/);
  await game.answer('\r\r', 'Mission Briefing');
  await game.answerUntilTurn('\r\r');
  const boards = game.lines.slice(0, 12);
  await announce(`Restart at 5. ${'Finish your matches. '.repeat(13)}`);
  await game.sees(/Announcement: Restart at 5\..* \.\.\./);
  expect(game.lines.slice(0, 12)).toEqual(boards);
});

it('signs in, joins by code, and follows a clock, a rewind and a ban', async () => {
  const [admin, anne, ben] = [
    await server.staff('Admin'),
    await server.account('Anne'),
    await server.account('Ben'),
  ];
  const { id, code } = await ben.create({ preset: 'classic', rules: { clockSeconds: 45 } });
  await ben.watch(id);
  const game = await atHeadquarters();
  await game.answer('4\rAnne\rwrong\r', 'The name or the password is wrong.');
  await game.answer(`4\rAnne\r${PASSWORD}`, `Password: ${'*'.repeat(PASSWORD.length)}`);
  await game.answer('\r', 'You are Anne.');
  await game.answer('3\rZZZZZZ\r', 'No match has that code');
  await game.answer(`3\r ${code.toLowerCase()}\r`, /Ben[^]*45 seconds a turn/);
  await game.answer('\r\r', 'Ben is still placing ships');
  await ben.deploy();
  const toVersion = ben.match.turn.version;
  if (ben.isToMove) await ben.send(ben.aim());
  await game.sees(/PLAYER TURN {2}0:4\d left/);
  await game.answer('a1\r', 'ENEMY TURN');
  await game.answer('a2\r', /not your turn yet[^]*: a2/);
  await admin.act(`matches/${id}/rewind`, { toVersion });
  await game.sees('An admin rewound this match');
  await admin.act(`players/${anne.id}/ban`, { reason: 'Mutiny' });
  await game.sees('You are banned for good. The reason given: Mutiny');
  await game.sees(/1 {2}Try again[^]*2 {2}Sign out/);
  await game.answer('2\r', 'You are a guest, unless you sign in');
});

it('sends a tournament’s code to a browser, and ends its match with no rematch', async () => {
  const [hana, ivo] = [await server.account('Hana'), await server.account('Ivo')];
  const { body } = await hana.request('POST', 'tournaments', { name: 'Cup', format: 'knockout' });
  for (const player of [hana, ivo])
    await player.request('POST', 'tournaments/join', { code: body.code });
  await hana.request('POST', `tournaments/${body.id}/start`);
  const game = await atHeadquarters();
  await game.answer(`3\r${body.code}\r`, 'That code is for a tournament');
  await game.answer(`4\rIvo\r${PASSWORD}\r`, /5 {2}Resume Sprint/);
  await game.answer('5\r', 'Mission Briefing');
  await game.answer('\r\r', 'Hana is');
  await hana.request('POST', `tournaments/${body.id}/remove`, { playerId: hana.id });
  await game.sees('A captain was removed from the tournament. It is unrated.');
  expect(game.text).not.toContain('rematch');
  await game.answer('\r', 'You are Ivo.');
});

it('plays a slow match, with its deadline in days and no alarm about a rival who is away', async () => {
  const ben = await server.account('Ben');
  const { id, code } = await ben.create({ preset: 'classic', rules: { daysPerTurn: 3 } });
  await ben.watch(id);
  const game = await atHeadquarters();
  await game.answer(`3\r${code}\r`, '3 days for each move');
  await game.answer('\r\r', /Ben is still placing ships[^]*3 days left, until \d/);
  await ben.deploy();
  if (ben.isToMove) await ben.send(ben.aim());
  await game.sees(/PLAYER TURN {2}3 days left/);
  const squares = [ben.match.captain(1).sector.openSquares().at(-1)];
  await ben.send({ type: 'orders', target: 1, squares });
  await ben.unwatch();
  await game.answer('a1\r', /at A1[^]*The enemy (missed|hit) at J(9|10)/);
  await game.answer('a2\r', 'You can quit, and come back for your turn.');
  expect(game.text).not.toContain('Your rival is away');
  await game.answer('q\r', 'still open on the server');

  const again = await atHeadquarters();
  // The menu goes by this machine's clock, which is not the test server's.
  expect(again.text).toMatch(/against Ben \(battle, (\d+ \w+ left|Due now)\)/);
  await again.answer('5\r', /ENEMY TURN {2}3 days left/);
  await until(() => {
    server.clock.advance(6 * 60 * 60);
    return again.text.includes('The enemy ran out of time.');
  });
});

it('plays the daily hunt on one board, resumes it, and compares it with the admiral’s', async () => {
  // The terminal goes by this machine's date, which must have begun for the test server.
  server.clock.advance(Math.max(0, Date.now() - server.clock.now()) / 1000);
  const game = await atHeadquarters();
  await game.answer('5\r', /5 ships left to sink +0 shots fired/);
  await game.answer('a1\r', /You (missed|hit) at A1/);
  expect(game.text).not.toMatch(/Your Fleet|Rival/);
  await game.answer('q\r', 'still open on the server');

  const again = await atHeadquarters();
  await again.answer('5\r', '1 shot fired');
  await again.answer('resign\r', /You gave up after 1 shot[^]*The admiral needed \d+/);
  expect(again.text).not.toMatch(/Mission Failed|Score|rematch/);
  await again.answer('\r', '5  Play the daily hunt');
});

it('draws no control code that a server sends', async () => {
  const rival = await server.guest();
  await server.database.write((manager) =>
    manager.query('UPDATE players SET name = ?', ['\x1b]0;owned\x07\x9b2J\u202e']),
  );
  const { code } = await rival.create({ preset: 'classic' });
  const game = await atHeadquarters();
  await game.answer(`3\r${code}\r`, '\ufffd]0;owned\ufffd\ufffd2J\ufffd');
  expect(game.output).not.toContain('\x1b]0;owned');
});

it('plays on a server from a pipe', async () => {
  const run = runCommand(['play', '--data', server.folder, '--server', new URL(server.url).host]);
  run.child.stdin.end('1\nclassic\n\n\nA1\nA2\n');
  await until(() => run.child.exitCode !== null);
  expect([await run.exited, run.output]).toEqual([0, expect.stringMatching(/at A2[^]*still open/)]);
});

it('is refused by a server in its own language', async () => {
  const { refusal } = readLanguage('de').messages;
  const run = runCommand(['play', '--data', server.folder, '--server', server.url], {
    BATTLESHIP_LANGUAGE: 'de',
  });
  run.child.stdin.end('3\nBCDFGH\n');
  await run.exited;
  expect(run.output.replace(/\s+/g, ' ')).toContain(refusal['no-such-code']);
});

it('says in one line that there is no server', async () => {
  await server.running.stop();
  await expectOneLine(
    runCommand(['play', '--data', server.folder, '--server', server.url]),
    /No Battleship server answers/,
  );
});
