import { following, inboxOf, wonWhileAway } from '../../../testing/inbox';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { deliver } from './delivery';

const server = useServer();
let anne;
beforeEach(async () => (anne = await server.account('Anne')));

/** Each item has its subject for a `matchId`, by which a test can tell them apart. */
function put(player, type, subjects, otherId?) {
  return server.database.write(async (manager) => {
    for (const subject of subjects) {
      const at = server.clock.now();
      await deliver(manager, player.id, { type, subject, matchId: subject, at, otherId });
    }
  });
}
const subjectsOf = async (player) => (await inboxOf(player)).map(({ matchId }) => matchId);
const rowCount = async () => (await server.sql('SELECT id FROM inbox')).length;

it('marks only the caller’s own items that were named, and tells their other devices', async () => {
  const ben = await server.guest();
  await put(anne, 'result', ['shown', 'unshown']);
  await put(ben, 'result', ['another’s']);
  const ids = [(await inboxOf(anne))[1].id, (await inboxOf(ben))[0].id, 'gone'];
  const phone = await following(anne, server);
  for (const named of [ids, ids, []]) {
    const reply = await anne.request('POST', 'me/inbox/seen', { ids: named });
    expect([reply.status, reply.body]).toEqual([200, {}]);
  }
  await phone.socket.emitWithAck('follow', {});
  expect([await inboxOf(anne), await inboxOf(ben), phone.all('inbox')]).toMatchObject([
    [{ seen: false }, { seen: true }],
    [{ seen: false }],
    [{}],
  ]);
  await anne.request('POST', 'me/inbox/clear', { ids });
  expect([await subjectsOf(anne), await subjectsOf(ben)]).toEqual([['unshown'], ['another’s']]);
});

it('does not clear a challenge that waits for an answer', async () => {
  await put(anne, 'challenge', ['standing']);
  await anne.request('POST', 'me/inbox/clear', { ids: [(await inboxOf(anne))[0].id] });
  expect(await inboxOf(anne)).toMatchObject([{ type: 'challenge', seen: true }]);
});

it('keeps 200 items of news, losing the seen and then the oldest, and never a challenge', async () => {
  const numbers = Array.from({ length: 202 }, (_, n) => String(n));
  await put(anne, 'challenge', ['standing']);
  await put(anne, 'result', numbers.slice(0, 200));
  const ids = (await inboxOf(anne))
    .filter(({ matchId }) => ['standing', '100'].includes(matchId))
    .map(({ id }) => id);
  await anne.request('POST', 'me/inbox/seen', { ids });
  await put(anne, 'result', numbers.slice(200));
  const kept = numbers.filter((n) => !['0', '100'].includes(n));
  expect(await subjectsOf(anne)).toEqual([...kept.toReversed(), 'standing']);
});

it('keeps the latest 200 challenges, which push out no news', async () => {
  const numbers = Array.from({ length: 201 }, (_, n) => String(n));
  await put(anne, 'result', ['old']);
  await put(anne, 'challenge', numbers);
  expect(await subjectsOf(anne)).toEqual([...numbers.slice(1).toReversed(), 'old']);
});

it('is in the download, and is closed to a token that acts for its owner', async () => {
  await put(anne, 'result', ['one']);
  expect((await anne.get('me/export')).account.inbox).toEqual(await inboxOf(anne));
  expect((await (await anne.bot()).request('GET', 'me/inbox')).status).toBe(403);
});

it('goes with an erased player, whose name and offers leave everybody else’s', async () => {
  const ben = await server.guest();
  await wonWhileAway(server, ben, anne);
  await anne.send({ type: 'rematch' });
  await put(anne, 'result', ['own']);
  await anne.request('DELETE', 'me', { password: PASSWORD });
  expect([await inboxOf(ben), await rowCount()]).toMatchObject([
    [{ type: 'result', player: { name: 'Former captain', former: true } }],
    1,
  ]);
  expect(JSON.stringify(await server.sql('SELECT * FROM inbox'))).not.toContain('Anne');
});

it('moves to the account that a guest signs in to, with nothing twice or from oneself', async () => {
  const [guest, cleo] = [await server.guest(), await server.guest()];
  await put(anne, 'result', ['shared']);
  await put(anne, 'rematch', ['from the guest'], guest.id);
  await put(guest, 'result', ['shared', 'own']);
  await put(guest, 'rematch', ['from the account'], anne.id);
  await put(guest, 'renamed', [guest.id]);
  await put(cleo, 'rematch', ['to another'], guest.id);
  const phone = await following(anne, server);
  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  await phone.hears('inbox');
  expect([(await subjectsOf(anne)).sort(), await inboxOf(cleo), await rowCount()]).toMatchObject([
    ['own', 'shared'],
    [{ player: { id: anne.id, name: 'Anne' } }],
    3,
  ]);
});

it('is cleared away after an idle guest', async () => {
  await put(await server.guest(), 'challenge-lapsed', ['old']);
  await put(anne, 'challenge-lapsed', ['old']);
  server.clock.advance(31 * 24 * 60 * 60);
  await until(async () => {
    server.clock.advance(60 * 60);
    return (await rowCount()) === 1;
  });
  expect(await subjectsOf(anne)).toEqual(['old']);
});
