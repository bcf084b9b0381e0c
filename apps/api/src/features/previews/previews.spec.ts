import { existsSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { readLanguage } from '@battleship/words/files';
import { Resvg } from '@resvg/resvg-js';
import { useLog } from '../../../testing/log';
import { until, useServer } from '../../../testing/test-server';
import { MatchesService } from '../../play/commands/matches.service';

const server = useServer();
const log = useLog();
const CLASSIC = { preset: 'classic' };
const RATED = { preset: 'classic', rated: true, rules: { clockSeconds: 45 } };
const GENERAL = { title: 'Battleship', image: expect.stringMatching(/\/api\/picture\?lang=en&v=/) };

async function startWith(settings = {}) {
  writeFileSync(join(server.folder, 'index.html'), '<head></head><body>The page</body>');
  await server.running.stop();
  await server.start(0, { webFolder: server.folder, ...settings });
}
beforeEach(() => startWith());

/** Not by `fetch`, which lets no test choose the `Host`. */
function ask(path, headers = {}) {
  return new Promise((resolve, reject) =>
    get(server.url, { path, headers, agent: false }, async (reply) => {
      const body = Buffer.concat(await reply.toArray());
      resolve({ status: reply.statusCode, headers: reply.headers, body });
    }).on('error', reject),
  );
}

async function previewOf(path, headers?) {
  const { status, body } = await ask(path, headers);
  const html = body.toString();
  expect([status, html]).toEqual([200, expect.stringContaining('</head><body>The page</body>')]);
  const [title, description, image] = ['title', 'description', 'image'].map((name) =>
    new RegExp(`<meta property="og:${name}" content="([^"]*)"/>`)
      .exec(html)[1]
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
  return { title, description, image, html };
}

async function pngAt(path, player?) {
  const { status, headers, body } = await ask(
    path,
    player && { authorization: `Bearer ${player.token}` },
  );
  expect([status, headers['content-type']]).toEqual([200, 'image/png']);
  expect([body.toString('latin1', 1, 4), body.readUInt32BE(16), body.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  return body.toString('base64');
}

const pictureOf = (player) => pngAt(`/api/matches/${player.matchId}/picture`, player);

/** Whether a picture has more than a stray pixel of the grey that a ship afloat is painted in. */
function showsShips(png) {
  const size = 'width="1200" height="630"';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="data:image/png;base64,${png}"/></svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return pixels.toString('hex').split('9aabbbff').length > 100;
}

async function guest(name) {
  const player = await server.guest();
  await player.request('PATCH', 'me', { name });
  return player;
}

async function anneAgainstBen(request = CLASSIC) {
  const players = [await guest('Anne'), await guest('Ben')];
  await server.duel(request, players);
  return players;
}

it('previews a party with weapons by its sides, and shows no ally’s fleet before the end', async () => {
  const players = [await guest('Anne'), await guest('Ben'), await guest('Cléo')];
  const [anne, ben] = players;
  const { id, code } = await anne.create({ preset: 'party' });
  for (const player of players) await player.join(code);
  for (const player of players) await player.watch(id);
  await anne.send({ type: 'setSide', seat: 1, side: 1 });
  await anne.send({ type: 'setWeapons', on: true });
  expect((await previewOf(`/room/${code}`)).description).toMatch(/^Party .*, with weapons\./);

  await anne.send({ type: 'start' });
  await Promise.all(players.map((player) => player.deploy()));
  expect((await previewOf(`/replay/${id}`)).title).toBe('Team Sun against Team Moon');
  expect(showsShips(await pictureOf(anne))).toBe(false);

  await ben.send({ type: 'resign' });
  expect((await previewOf(`/replay/${id}`)).title).toBe(
    'Team Sun wins a party, with Anne and Cléo',
  );
  expect(showsShips(await pictureOf(anne))).toBe(true);
});

it('previews a replay with its result, whatever has stuck to the link', async () => {
  const [anne, ben] = await anneAgainstBen();
  await ben.send({ type: 'resign' });
  for (const end of ['', '.', ').', '%', '/', '?move=3', '?fbclid=a.b', '%20and%20more']) {
    expect(await previewOf(`/replay/${anne.matchId}${end}`)).toMatchObject({
      title: 'Anne beats Ben',
      description: 'Classic 10 × 10 · By resignation',
      image: expect.stringContaining(
        `${server.url}/api/matches/${anne.matchId}/picture?lang=en&v=`,
      ),
    });
  }
  const { image } = await previewOf(`/replay/${anne.matchId}`);
  expect(showsShips(await pngAt(image.slice(server.url.length)))).toBe(true);
});

it('previews an invitation and a party, and takes no seat', async () => {
  const anne = await guest('Anne');
  const duel = await anne.create({ preset: 'russian', bestOf: 3 });
  const party = await anne.create({ preset: 'party' });
  for (const path of [`/join/${duel.code}`, `/Join/${duel.code.toLowerCase()}).`]) {
    expect(await previewOf(path)).toMatchObject({
      title: 'Anne challenges you to Battleship',
      description: expect.stringMatching(/^Russian 10 × 10, best of 3\. A hit fires again\./),
    });
  }
  const room = await previewOf(`/room/${party.code}.`);
  expect(room.title).toBe(`Join a Battleship party, in room ${party.code}`);
  for (const { id, code } of [duel, party]) {
    await pngAt(`/api/invitations/${code}/picture`);
    await pngAt(`/api/matches/${id}/picture`);
  }
  expect((await (await guest('Ben')).join(duel.code)).body.seat).toBe(1);
  expect((await previewOf(`/join/${duel.code}`)).title).toBe('Anne against Ben');
});

it('previews a tournament: its code only to a link that has it, and then its podium', async () => {
  const host = await server.account('Hilda');
  const name = 'Year 9 <b>"Cup"</b> & 海';
  const { id, code } = (await host.request('POST', 'tournaments', { name, format: 'knockout' }))
    .body;
  const [anne, ben] = [await guest('Anne'), await guest('Ben')];
  for (const player of [anne, ben]) await player.request('POST', 'tournaments/join', { code });

  const invitation = await previewOf(`/join/${code.toLowerCase()}).`);
  expect(invitation).toMatchObject({
    title: `Join ${name}, a Battleship tournament`,
    description: 'Knockout · Sprint 8 × 8 · 2 players · Not started yet',
  });
  expect(invitation.html).not.toContain('<b>');
  const page = await previewOf(`/tournaments/${id}/screen`);
  expect(page.title).toBe(`${name}, a Battleship tournament`);
  expect(page.html).not.toContain(code);
  const before = await pngAt(`/api/tournaments/${id}/picture`, host);
  expect(await pngAt(`/api/invitations/${code}/picture`)).not.toBe(before);

  await host.request('POST', `tournaments/${id}/start`);
  const [{ id: pairingId }] = (await host.get(`tournaments/${id}`)).pairings;
  await host.request('POST', `tournaments/${id}/decide`, { pairingId, winnerId: ben.id });
  await until(async () => (await host.get(`tournaments/${id}`)).phase === 'finished');
  expect((await previewOf(`/tournaments/${id}.`)).title).toBe(`Ben wins ${name}`);
  expect(await pngAt(`/api/tournaments/${id}/picture`)).not.toBe(before);
  for (const path of ['/tournaments/new', '/tournaments/nothing'])
    expect(await previewOf(path)).toMatchObject(GENERAL);
});

it('tells of a slow match’s days, before and after it has begun', async () => {
  const { code } = await (
    await guest('Anne')
  ).create({ preset: 'salvo', rules: { daysPerTurn: 3 } });
  expect((await previewOf(`/join/${code}`)).description).toMatch(
    /^Salvo 10 × 10\. .* 3 days for each move/,
  );
  await (await guest('Ben')).join(code);
  expect((await previewOf(`/join/${code}`)).description).toBe(
    'Salvo 10 × 10, 3 days a move · Placing ships',
  );
});

it('invites nobody to a duel that was called off, or to a party that was closed', async () => {
  const anne = await guest('Anne');
  for (const [preset, ending] of [
    ['classic', 'matches/ID/dismiss'],
    ['party', 'parties/ID/close'],
  ]) {
    const { id, code } = (await anne.request('POST', 'matches', { preset })).body;
    await anne.request('POST', ending.replace('ID', id));
    expect((await previewOf(`/replay/${id}`)).title).toBe('This match was called off');
    expect((await previewOf(`/join/${code}`)).title).not.toMatch(/Join|challenges|gathering/);
  }
});

it('gives any other page, and an unknown match or code, the general preview', async () => {
  for (const path of ['/', '/watch', '/replay', '/replay/nothing', '/join/CDFGHJ', '/room/%C3%A9'])
    expect(await previewOf(path)).toMatchObject(GENERAL);
  await pngAt('/api/picture');
  expect((await ask('/api/matches/nothing/picture')).status).toBe(404);
  expect(log.text).not.toContain('Fault');
});

it('keeps a name and a forged host from becoming markup', async () => {
  const name = `"><b>$&'</text>`;
  const { code } = await (await guest(name)).create(CLASSIC);
  const { title, image, html } = await previewOf(`/join/${code}`, { host: `a"><b>.example` });
  expect(title).toBe(`${name} challenges you to Battleship`);
  expect(image).toMatch(/^http:\/\/localhost\/api\//);
  expect(html).not.toContain('<b>');
  await pngAt(`/api/invitations/${code}/picture`);

  await startWith({ publicUrl: 'https://ships.example' });
  expect((await previewOf('/', { host: 'other.example' })).image).toMatch(/^https:\/\/ships\./);
});

it('letters names in its own fonts, and puts a stand-in for one that they cannot write', async () => {
  const host = await server.guest();
  const { code } = await host.create(CLASSIC);
  const drawnAs = async (name) => {
    expect((await host.request('PATCH', 'me', { name })).status).toBe(200);
    return pngAt(`/api/invitations/${code}/picture`);
  };
  const pictures = [];
  for (const name of ['A friend', 'Anne', 'Анна', 'Алла', 'שרה', 'דנה', 'سارة'])
    pictures.push(await drawnAs(name));
  expect(new Set(pictures).size).toBe(7);
  expect(await drawnAs('山田太郎')).toBe(pictures[0]);
  expect(await drawnAs('Anne 🚢')).toBe(pictures[1]);
});

it('shows no ship before the end, not even to its captain, nor after a reopening', async () => {
  const [anne, ben] = await anneAgainstBen();
  const inPlay = await pictureOf(anne);
  expect(showsShips(inPlay)).toBe(false);
  const { events } = await anne.get(`matches/${anne.matchId}/events`);
  const toVersion = events.findLast(({ type }) => type === 'TurnStarted').version;
  await ben.send({ type: 'resign' });
  expect(showsShips(await pictureOf(anne))).toBe(true);

  const admin = await server.staff('Warden');
  await admin.act(`matches/${anne.matchId}/rewind`, { toVersion });
  expect(await pictureOf(anne)).toBe(inPlay);
  expect((await previewOf(`/replay/${anne.matchId}`)).title).toBe('Anne against Ben');
  await ben.send({ type: 'resign' });
  expect((await previewOf(`/replay/${anne.matchId}`)).description).toContain('Rewound');
});

it('shows no ship in a party or a branch that is in play, or of a match with no battle', async () => {
  const [captain] = await server.battle({ preset: 'party' }, 3);
  expect(showsShips(await pictureOf(captain))).toBe(false);

  const [anne, ben] = await anneAgainstBen();
  await ben.send({ type: 'resign' });
  const branch = { move: 2, seat: 0, level: 'recruit' };
  const { id } = (await anne.request('POST', `matches/${anne.matchId}/branch`, branch)).body;
  expect(showsShips(await pngAt(`/api/matches/${id}/picture`, anne))).toBe(false);

  await anne.watch((await anne.create({ ...CLASSIC, ai: ['officer'] })).id);
  const layout = [0, 1, 2, 3, 4].map((row) => ({ row, col: 0, direction: 'across' }));
  expect((await anne.send({ type: 'place', layout })).ok).toBe(true);
  expect((await anne.send({ type: 'resign' })).ok).toBe(true);
  expect(showsShips(await pictureOf(anne))).toBe(false);
});

it('names no winner of a match that was aborted or voided, and does not call it rated', async () => {
  const players = [await server.account('Anne'), await server.account('Ben')];
  const [anne, ben] = players;
  await server.battle(RATED, players);
  await ben.send({ type: 'resign' });
  expect(await previewOf(`/replay/${anne.matchId}`)).toMatchObject({
    title: 'Anne against Ben',
    description: 'Classic 10 × 10 · Aborted',
  });
  await server.duel(RATED, players);
  await ben.send({ type: 'resign' });
  expect((await previewOf(`/replay/${anne.matchId}`)).description).toMatch(/^Rated Classic/);
  await (await server.staff('Warden')).act(`matches/${anne.matchId}/void`);
  expect(await previewOf(`/replay/${anne.matchId}`)).toMatchObject({
    title: 'Anne against Ben',
    description: 'Classic 10 × 10 · Voided, and counts nowhere',
  });
});

it('lets no cache keep the name of a player who is renamed or erased', async () => {
  const [anne, ben] = await anneAgainstBen();
  await ben.send({ type: 'resign' });
  const [page, path] = [`/replay/${anne.matchId}`, `/api/matches/${anne.matchId}/picture`];
  let last = await ask(path);
  expect(last.headers['cache-control']).toBe('private, no-cache');
  expect((await ask(path, { 'if-none-match': last.headers.etag })).status).toBe(304);
  for (const change of [
    ['PATCH', 'me', { name: 'Benedict' }],
    ['DELETE', 'me'],
  ]) {
    const before = await previewOf(page);
    await ben.request(...change);
    const next = await ask(path, { 'if-none-match': last.headers.etag });
    expect([next.status, next.body.equals(last.body)]).toEqual([200, false]);
    expect((await previewOf(page)).image).not.toBe(before.image);
    last = next;
  }
  expect((await previewOf(page)).title).not.toContain('Ben');
});

it('tells strangers to a closed server nothing, and gives a member the picture', async () => {
  const anne = await server.account('Anne');
  const { id, code } = await anne.create(CLASSIC);
  await startWith({ membersCode: 'Blue Peter' });
  const general = await previewOf('/');
  expect(general).toMatchObject(GENERAL);
  for (const path of [`/replay/${id}`, '/replay/nothing', `/join/${code}`, `/room/${code}`])
    expect((await previewOf(path)).html).toBe(general.html);
  await pngAt('/api/picture');
  for (const path of [`/api/matches/${id}/picture`, `/api/invitations/${code}/picture`]) {
    await pngAt(path, anne);
    expect((await ask(path)).status).toBe(401);
  }
  expect((await ask('/api/matches/nothing/picture')).status).toBe(401);
});

it('stops showing what it has drawn as soon as an admin closes the server', async () => {
  const admin = await server.staff('Anne');
  const { code } = await admin.create(CLASSIC);
  const picture = `/api/invitations/${code}/picture`;
  expect((await previewOf(`/join/${code}`)).title).toContain('Anne');
  await pngAt(picture);
  await admin.request('PATCH', 'admin/settings', { membersCode: 'Blue Peter' });
  expect(await previewOf(`/join/${code}`)).toMatchObject(GENERAL);
  expect((await ask(picture)).status).toBe(401);
});

it('counts a page’s wrong codes with the API’s, and then gives no right one away', async () => {
  await startWith({ rateLimits: true });
  const { code } = await (await guest('Anne')).create(CLASSIC);
  for (let guess = 0; guess < 119; guess++) await previewOf('/join/ZZZZZZ');
  expect((await previewOf(`/join/${code}`)).title).toContain('Anne');
  expect((await ask('/api/invitations/ZZZZZZ/picture')).status).toBe(404);
  expect(await previewOf(`/join/${code}`)).toMatchObject(GENERAL);
  for (const path of [code, `${code}/picture`])
    expect((await ask(`/api/invitations/${path}`)).status).toBe(429);
});

it('serves a page while the database fails or hangs', async () => {
  const { id, code } = await (await server.guest()).create(CLASSIC);
  await server.sql('ALTER TABLE room_codes RENAME TO aside');
  expect(await previewOf(`/join/${code}`)).toMatchObject(GENERAL);
  await server.sql('ALTER TABLE aside RENAME TO room_codes');
  jest
    .spyOn(server.running.app.get(MatchesService), 'inspect')
    .mockReturnValue(new Promise(() => undefined));
  expect(await previewOf(`/replay/${id}`)).toMatchObject(GENERAL);
});

it('draws in a thread, with a short queue for each asker, and draws nothing twice', async () => {
  const [pictureWorkerFile, gate] = ['held.js', 'gate'].map((name) => join(server.folder, name));
  writeFileSync(
    pictureWorkerFile,
    `let drawn = 0;
     exports.drawPicture = () => {
       require('node:fs').writeFileSync(${JSON.stringify(`${gate}.reached`)}, '');
       while (!require('node:fs').existsSync(${JSON.stringify(gate)}));
       return new Uint8Array([++drawn]);
     };`,
  );
  await startWith({ pictureWorkerFile });
  const host = await server.guest();
  const paths = [];
  while (paths.length < 11) paths.push(`/api/matches/${(await host.create(CLASSIC)).id}/picture`);
  const greedy = paths.slice(1).map((path) => ask(path, { authorization: `Bearer ${host.token}` }));
  expect((await Promise.race(greedy)).status).toBe(429);
  await until(() => existsSync(`${gate}.reached`));
  expect((await ask('/api/health')).status).toBe(200);

  const others = [ask(paths[0]), ask(paths[0])];
  writeFileSync(gate, '');
  expect((await Promise.all(greedy)).filter(({ status }) => status === 200)).toHaveLength(9);
  const replies = [...(await Promise.all(others)), await ask(paths[0])];
  expect(new Set(replies.map(({ status, body }) => `${status} ${body[0]}`)).size).toBe(1);
  expect(replies[0].status).toBe(200);
});

it('previews a link in its sharer’s language, or else in the one that is asked for', async () => {
  const { code } = await (await guest('Anne')).create(CLASSIC);
  const inGerman = { 'accept-language': 'de-AT, en;q=0.5' };
  const shared = await previewOf(`/join/${code}?lang=ru`, inGerman);
  const asked = await previewOf(`/join/${code}?lang=xx`, inGerman);
  const plain = await previewOf(`/join/${code}`);
  const titleIn = (language) =>
    readLanguage(language).messages.preview.challengesAtGame.replace('{name}', 'Anne');
  expect([shared.title, asked.title, plain.title]).toEqual(['ru', 'de', 'en'].map(titleIn));
  expect(shared.description).toMatch(/^\P{sc=Latin}+$/u);
  expect(shared.html).toContain('<meta property="og:locale" content="ru_RU"/>');
  expect((await ask('/')).headers.vary).toContain('Accept-Language');

  const pictures = await Promise.all(
    [shared, asked, plain].map(({ image }) => pngAt(image.replace(server.url, ''))),
  );
  expect(new Set(pictures).size).toBe(3);
  const byHeader = await ask(`/api/invitations/${code}/picture`, inGerman);
  expect(byHeader.body.toString('base64')).toBe(pictures[1]);
});
