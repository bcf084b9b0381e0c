// The remote form of `libs/match-client` is tested here, where there is a real server to connect to.
import { HttpClient, SocketClient } from '@battleship/client';
import { invitationTo, seriesSoFar } from '@battleship/match-client';
import { RemoteMatch } from '@battleship/match-client/remote';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();

function connect({ token }, id, viewer?) {
  const options = { url: server.url, token };
  const socket = new SocketClient(options);
  const connection = new RemoteMatch({ socket, http: new HttpClient(options) }, id, viewer);
  server.toClose.push(connection, socket);
  return connection;
}

async function opened(player, viewer?) {
  const connection = connect(player, player.matchId, viewer);
  await until(() => connection.state.log.version > 0);
  return connection;
}

const namesIn = ({ state }) => state.room?.captains.map(({ player }) => player.name) ?? [];

it('gives the invitation, and learns the name and the presence of whoever takes it up', async () => {
  const [anne, ben] = [await server.account('Anne'), await server.account('Ben')];
  const { id, code } = await anne.create({ preset: 'classic' });
  const connection = connect(anne, id);
  const invitation = await until(() => invitationTo(connection.state, server.url));
  expect([invitation.code, invitation.link]).toEqual([
    code,
    expect.stringMatching(`/join/${code}$`),
  ]);
  await ben.join(code);
  await ben.watch(id);
  await until(() => namesIn(connection).length === 2 && connection.state.connected?.length === 2);
  expect(namesIn(connection)).toEqual(['Anne', 'Ben']);
});

it('says that the link is lost, and carries out once what was sent meanwhile', async () => {
  const [first] = await server.battle({ preset: 'classic' });
  const connection = await opened(first);
  await server.running.stop();
  await until(() => connection.state.link === 'reconnecting');
  const reply = connection.send(first.aim());
  await server.start();
  expect(await reply).toMatchObject({ ok: true });
  await until(() => connection.state.log.match.hasFired);
  const shots = connection.state.log.events.filter(({ type }) => type === 'ShotFired');
  expect([connection.state.link, shots.length]).toEqual(['connected', 1]);
});

it('names the version that a command was meant for', async () => {
  const [first] = await server.battle({ preset: 'classic' });
  const connection = await opened(first);
  connection.close();
  await first.send({ type: 'resign' });
  expect(await connection.send({ type: 'rematch' })).toMatchObject({ code: 'moved-on' });
});

it('shows an onlooker no fleet, even of a seat that the player holds', async () => {
  const [first] = await server.battle({ preset: 'classic' });
  const fleets = ({ state }) =>
    state.log.match.captains.filter(({ sector }) => sector.layout).length;
  expect([fleets(await opened(first)), fleets(await opened(first, 'onlooker'))]).toEqual([1, 0]);
});

it('reads the log again from its start, and keeps the names meanwhile', async () => {
  const [first] = await server.battle({ preset: 'classic' });
  const connection = await opened(first);
  await until(() => connection.state.room);
  const { events } = connection.state.log;
  connection.reread();
  expect([connection.state.log.version, namesIn(connection).length]).toEqual([0, 2]);
  await until(() => connection.state.log.version > 0 && connection.state.connected?.length === 2);
  expect(connection.state.log.events).toEqual(events);
});

it('brings the score along into a rematch', async () => {
  const [first, second] = await server.duel({ preset: 'classic' });
  await second.send({ type: 'resign' });
  for (const player of [first, second]) await player.send({ type: 'rematch' });
  const { matchId } = await first.sees('RematchStarted');
  const connection = connect(first, matchId);
  const earlier = await until(() => connection.state.earlier);
  const series = seriesSoFar(connection.state.log.match, earlier);
  expect([series.played, series.winsOf(first.match.viewerFor(first.id))]).toEqual([1, 1]);
});

it.each([
  ['party', { type: 'aim', square: { row: 1, col: 2 } }],
  ['classic', { type: 'signal', signal: 'good-luck' }],
])('passes a gesture on to the others in a %s match', async (preset, made) => {
  const [first, second] = await server.battle({ preset });
  const [seat, target] = [first, second].map(({ id }) => first.match.viewerFor(id));
  const gesture = made.type === 'aim' ? { ...made, target } : made;
  const seen = [];
  (await opened(second)).onGesture((each) => seen.push(each));
  (await opened(first)).gesture(gesture);
  expect(await until(() => seen[0])).toEqual({ ...gesture, seat });
});

it('keeps a suggestion before an ally who comes back, until its square is fired at', async () => {
  const players = await server.battleInSides([0, 0, 1]);
  const [anne, ben] = players;
  const squaresOn = ({ state }) => state.suggestions.map(({ seat, square }) => [seat, square.col]);
  const shows = (connection, ...squares) =>
    server.asTimePasses(until(() => String(squaresOn(connection)) === String(squares)));
  const [annes, bens] = [await opened(anne), await opened(ben)];
  for (const col of [1, null, 2]) {
    annes.suggest({ seat: 0, target: 2, square: col && { row: 7, col } });
    for (const connection of [annes, bens]) await shows(connection, ...(col ? [[0, col]] : []));
  }

  bens.close();
  ben.socket.close();
  await until(() => !annes.state.connected.includes(1));
  await shows(await opened(ben), [0, 2]);
  // A second tab is no arrival, and is told when Ben's turn starts.
  await ben.watch();
  const tab = await opened(ben);
  for (let turns = 0; turns === 0 || !ben.isToMove; turns++) {
    const mover = await until(() => players.find((player) => player.isToMove));
    const { version } = await mover.send({ ...mover.aim(), squares: [{ row: 0, col: turns }] });
    await until(() => players.every(({ match }) => match.version === version));
  }
  await shows(tab, [0, 2]);
  await ben.send({ ...ben.aim(), squares: [{ row: 7, col: 2 }] });
  for (const connection of [annes, tab]) await shows(connection);
});

it('forgets the suggestions of a battle that was given up while it was not looking', async () => {
  const players = await server.battleInSides([0, 0, 1, 1]);
  const [anne, ben] = players;
  const [annes, bens] = [await opened(anne), await opened(ben)];
  annes.suggest({ seat: 0, target: 2, square: { row: 7, col: 7 } });
  await until(() => bens.state.suggestions.length === 1);
  const wake = bens.rest();
  await anne.send({ type: 'backToLobby' });
  await anne.send({ type: 'setSide', seat: 1, side: 1 });
  await anne.send({ type: 'setSide', seat: 3, side: 0 });
  const { version } = await anne.send({ type: 'start' });
  await until(() => players.every(({ match }) => match.version === version));
  await Promise.all(players.map((player) => player.deploy()));
  wake();
  await until(() => bens.state.log.version > version);
  const { log, suggestions } = bens.state;
  expect([log.match.phase, log.match.areOnOneSide(0, 1), suggestions]).toEqual([
    'battle',
    false,
    [],
  ]);
});

it('says why a match cannot be followed', async () => {
  const connection = connect(await server.guest(), 'a'.repeat(12));
  expect(await until(() => connection.state.failure)).toMatchObject({ code: 'no-such-match' });
});
