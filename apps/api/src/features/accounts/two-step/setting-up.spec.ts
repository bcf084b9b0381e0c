import { expectOneLine, runCommand } from '../../../../testing/command';
import { useLog } from '../../../../testing/log';
import { PASSWORD, useServer } from '../../../../testing/test-server';
import { appOf, outcomeOf, turnOnTwoStep } from '../../../../testing/two-step';

const server = useServer({ fixed: { name: 'Sea Club' } });
const log = useLog();
const ANNE = { name: 'Anne', password: PASSWORD };
const signIn = (oneTimeCode?) =>
  server.request('POST', 'sessions', { body: { ...ANNE, oneTimeCode } });

let anne;
beforeEach(async () => {
  anne = await server.account('Anne');
});
const begin = (password = PASSWORD) => anne.request('POST', 'me/two-step', { password });
const confirm = (oneTimeCode, token = anne.token) =>
  server.request('POST', 'me/two-step/confirm', { body: { oneTimeCode }, token });

it('is on only once the sign-in that gave the password has given a code', async () => {
  expect(await outcomeOf(confirm('123456'))).toBe('nothing-to-do');
  expect(await outcomeOf(begin('a guess'))).toBe('wrong-password');
  const { secret, uri } = (await begin()).body;
  expect(uri).toContain('otpauth://totp/Sea%20Club:Anne?');
  const [app, other] = [appOf(server, secret), (await signIn()).body];
  expect(await outcomeOf(confirm(app.wrong()))).toBe('wrong-code');
  expect(await outcomeOf(confirm(app.code(), other.token))).toBe('nothing-to-do');
  expect(await anne.get('me/two-step')).toEqual({ on: false, spareCodesLeft: 0, required: false });

  expect(new Set((await confirm(app.code())).body.spareCodes).size).toBe(10);
  expect(await anne.get('me/two-step')).toEqual({ on: true, spareCodesLeft: 10, required: false });
  expect(await outcomeOf(begin())).toBe('nothing-to-do');
  expect(await outcomeOf(signIn(app.next()))).toBe('done');
});

it('ends other sign-ins, and leaves API tokens, which cannot change it', async () => {
  const other = (await signIn()).body.token;
  const { token } = (await anne.request('POST', 'me/tokens', { name: 'A bot' })).body;
  const { app } = await turnOnTwoStep(server, anne);
  expect(await outcomeOf(server.request('GET', 'me', { token: other }))).toBe('not-signed-in');
  expect(await outcomeOf(server.request('GET', 'me', { token }))).toBe('done');
  const body = { ...ANNE, oneTimeCode: app.next() };
  expect(await outcomeOf(server.request('DELETE', 'me/two-step', { body, token }))).toBe(
    'not-for-bots',
  );
});

it('gives the same spare codes for a while after their reply was lost', async () => {
  const { app, spareCodes } = await turnOnTwoStep(server, anne);
  await server.restart();
  expect((await confirm(app.code())).body).toEqual({ spareCodes });
  expect((await confirm(app.next())).body).toEqual({ spareCodes });
  expect(await outcomeOf(confirm(app.wrong()))).toBe('wrong-code');
  server.clock.advance(600);
  expect(await outcomeOf(confirm(app.code()))).toBe('nothing-to-do');
});

it('replaces the spare codes for the password and a code, once for a request that comes twice', async () => {
  const { app, spareCodes: old } = await turnOnTwoStep(server, anne);
  const renew = (oneTimeCode, password = PASSWORD) =>
    anne.request('POST', 'me/two-step/spare-codes', { password, oneTimeCode });
  expect(await outcomeOf(renew(old[0], 'a guess'))).toBe('wrong-password');
  expect(await outcomeOf(renew(app.code()))).toBe('wrong-code');
  const { spareCodes } = (await renew(old[0])).body;
  expect((await renew(old[0])).body).toEqual({ spareCodes });
  expect(await outcomeOf(signIn(old[1]))).toBe('wrong-code');
  expect(await outcomeOf(signIn(spareCodes[1]))).toBe('done');
});

it('is turned off by the password and a code', async () => {
  const { app } = await turnOnTwoStep(server, anne);
  const turnOff = (oneTimeCode, password = PASSWORD) =>
    outcomeOf(anne.request('DELETE', 'me/two-step', { password, oneTimeCode }));
  const code = app.next();
  expect(await turnOff(code, 'a guess')).toBe('wrong-password');
  expect([await turnOff(''), await turnOff(app.wrong())]).toEqual(['code-needed', 'wrong-code']);
  expect([await turnOff(code), await turnOff(code)]).toEqual(['done', 'done']);
  expect((await signIn()).body.player).toEqual({ id: anne.id, name: 'Anne', guest: false });
});

it('shows nobody the secret, stores no spare code, and is erased with the account', async () => {
  const admin = await server.staff('Admin');
  const { secret, spareCodes } = await turnOnTwoStep(server, anne);
  const [own, dossier] = [await anne.get('me/export'), await admin.get(`admin/players/${anne.id}`)];
  expect([own.account.twoStepSince, dossier.twoStep]).toEqual([server.clock.now(), true]);
  expect(JSON.stringify([own, dossier, log.text])).not.toContain(secret);
  const stored = JSON.stringify(await server.sql('SELECT * FROM two_steps'));
  expect(stored.replaceAll('-', '')).not.toContain(spareCodes[0].replaceAll('-', ''));

  await anne.request('DELETE', 'me', ANNE);
  for (const table of ['two_steps', 'known_devices'])
    expect(await server.sql(`SELECT * FROM ${table} WHERE player_id = '${anne.id}'`)).toEqual([]);
});

it('is cleared by a command beside the server, which is audited', async () => {
  const admin = await server.staff('Admin');
  await turnOnTwoStep(server, anne);
  const clear = (name) => runCommand(['admin', 'clear-two-step', name, server.dataFlag]);
  await expectOneLine(clear('Nobody'), /No account is called "Nobody"/);
  const run = clear(' ANNE ');
  expect([await run.exited, run.output]).toEqual([0, expect.stringContaining('password alone')]);
  expect(await outcomeOf(signIn())).toBe('done');
  expect((await admin.get('admin/audit')).rows).toMatchObject([
    { action: 'clear-two-step', staff: null, player: { id: anne.id } },
  ]);
});
