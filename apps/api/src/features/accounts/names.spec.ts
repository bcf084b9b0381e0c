import { PASSWORD, useServer } from '../../../testing/test-server';
import { MendAccounts1798600100000 } from '../../identity/migrations/1798600100000-mend-accounts';

const server = useServer();
const DAY = 24 * 60 * 60;
const post = (path, body) => server.request('POST', path, { body });
const signUp = async (name) => (await post('accounts', { name, password: 'another’s own' })).body;
const signIn = async (name) => (await post('sessions', { name, password: PASSWORD })).body;
const TOO_ALIKE = { code: 'name-taken', message: expect.stringContaining('too like') };

/** Takes the database back to before the migration, changes it, and migrates it again. */
function asIn010(...statements) {
  return server.database.write(async (manager) => {
    const indexes = ['players', 'past_names'].flatMap((of) => [
      `${of}_by_look`,
      `${of}_by_lower_look`,
    ]);
    for (const index of [...indexes, 'sessions_by_receipt'])
      await manager.query(`DROP INDEX ${index}`);
    for (const [table, columns] of Object.entries({
      players: ['look_key', 'lower_look_key'],
      past_names: ['look_key', 'lower_look_key', 'held_until', 'forced_name'],
      sessions: ['receipt', 'receipt_until', 'unused'],
    }))
      for (const column of columns)
        await manager.query(`ALTER TABLE ${table} DROP COLUMN ${column}`);
    for (const statement of statements) await manager.query(statement);
    await new MendAccounts1798600100000().up(
      manager.queryRunner ?? manager.connection.createQueryRunner(),
    );
  });
}

describe('a name that looks like an account’s', () => {
  it.each(['NeIson', 'N\u0435lson', 'nels0n'])('is refused at every door: %s', async (name) => {
    await server.account('Nelson');
    const [admin, anne, guest] = [
      await server.staff('Admin'),
      await server.account('Anne'),
      await server.guest(),
    ];
    expect([
      await signUp(name),
      (await guest.request('POST', 'accounts', { name, password: PASSWORD })).body,
      (await anne.request('PATCH', 'me', { name })).body,
      (await admin.act(`players/${anne.id}/rename`, { name })).body,
    ]).toEqual(Array(4).fill(TOO_ALIKE));
  });

  it('goes to one of two who ask at once, and is free again when its account goes', async () => {
    const replies = await Promise.all(['Nelson', 'NeIson'].map(signUp));
    expect(replies.filter(({ code }) => code)).toEqual([TOO_ALIKE]);
    const { token } = replies.find(({ player }) => player);
    await server.request('DELETE', 'me', { token, body: { password: 'another’s own' } });
    expect(JSON.stringify(await server.sql('SELECT * FROM players'))).not.toMatch(/ne.son/i);
    expect((await signUp('Ne1son')).player.name).toBe('Ne1son');
  });

  it('cannot be reached by a change of case', async () => {
    await server.account('Nelson');
    const other = await server.account('Neison');
    expect((await other.request('PATCH', 'me', { name: 'NeIson' })).body).toEqual(TOO_ALIKE);
  });

  it('stays with an account that had it already', async () => {
    const [first, second] = [await server.account('Nelson'), await server.account('Other')];
    await asIn010(
      "UPDATE players SET name = 'NeIson', name_key = 'neison', search_key = 'neison' WHERE name = 'Other'",
    );
    expect([(await signIn('Nelson')).player.id, (await signIn('NeIson')).player.id]).toEqual([
      first.id,
      second.id,
    ]);
    expect((await first.request('PATCH', 'me', { name: 'NELSON' })).status).toBe(200);
    expect(await signUp('Ne1son')).toEqual(TOO_ALIKE);
  });
});

describe('an account that staff rename', () => {
  let admin, account;
  const rename = (name) => admin.act(`players/${account.player.id}/rename`, { name });
  const asPlayer = async (method, path, body?) =>
    (await server.request(method, path, { token: account.token, body })).body;
  beforeEach(async () => {
    admin = await server.staff('Admin');
    account = (await post('accounts', { name: 'Rude', password: PASSWORD })).body;
    await rename('Polite');
  });

  it('is told until it has seen the name that it has now', async () => {
    await rename('Politer');
    await asPlayer('POST', 'me/name/seen', { name: 'Polite' });
    expect(await asPlayer('GET', 'me')).toMatchObject({
      player: { name: 'Politer' },
      renamedFrom: 'Rude',
    });
    await asPlayer('POST', 'me/name/seen', { name: 'Politer' });
    expect(await asPlayer('GET', 'me')).not.toHaveProperty('renamedFrom');
  });

  it('signs in and recovers by either name, however long it stays away', async () => {
    server.clock.advance(300 * DAY);
    const told = { player: { id: account.player.id, name: 'Polite' }, renamedFrom: 'Rude' };
    expect([await signIn('rude'), await signIn('Polite')]).toMatchObject([told, told]);
    const recovery = {
      name: 'Rude',
      recoveryCode: account.recoveryCode,
      password: 'a new one now',
    };
    expect((await post('accounts/recover', recovery)).body).toMatchObject(told);
  });

  it('has its old name kept from everybody until 30 days after it is told', async () => {
    expect([(await signUp('RUDE')).code, await signUp('Rud\u0435')]).toEqual([
      'name-taken',
      TOO_ALIKE,
    ]);
    expect((await asPlayer('PATCH', 'me', { name: 'rude' })).code).toBe('name-refused');
    await asPlayer('POST', 'me/name/seen', { name: 'Polite' });
    server.clock.advance(29 * DAY);
    expect((await signIn('Rude')).player.name).toBe('Polite');
    server.clock.advance(2 * DAY);
    expect((await signIn('Rude')).code).toBe('wrong-credentials');
    expect((await signUp('Rude')).player.name).toBe('Rude');
  });

  it('gives up its old name if staff give that to another', async () => {
    const { player } = await signUp('Owner');
    await admin.act(`players/${player.id}/rename`, { name: 'Rude' });
    const credentials = { name: 'Rude', password: 'another’s own' };
    expect((await post('sessions', credentials)).body.player.id).toBe(player.id);
  });

  it('can be given its name back', async () => {
    expect((await rename('Rude')).status).toBe(200);
    expect((await signIn('Rude')).player.name).toBe('Rude');
    expect((await asPlayer('PATCH', 'me', { name: 'RUDE' })).player.name).toBe('RUDE');
  });

  it('gets in too if that was before the upgrade', async () => {
    await asIn010();
    expect(await signIn('Rude')).toMatchObject({ player: { name: 'Polite' }, renamedFrom: 'Rude' });
  });
});

it('tells a guest whom staff rename, and holds no name for them', async () => {
  const [admin, guest] = [await server.staff('Admin'), await server.guest()];
  await guest.request('PATCH', 'me', { name: 'Rude' });
  await admin.act(`players/${guest.id}/rename`, { name: 'Polite' });
  expect((await guest.get('me')).renamedFrom).toBe('Rude');
  expect((await signUp('Rude')).player.name).toBe('Rude');
});
