import { HttpClient } from '@battleship/client';
import { PASSWORD, useServer } from '../../../../testing/test-server';
import { outcomeOf, turnOnTwoStep } from '../../../../testing/two-step';

const server = useServer();
const ANNE = { name: 'Anne', password: PASSWORD };
const NEW = 'quite another';
const HOUR = 60 * 60;
const post = (path, body, token?, at = server) => at.request('POST', path, { body, token });
const signIn = (oneTimeCode, more = {}) =>
  outcomeOf(post('sessions', { ...ANNE, oneTimeCode, ...more }));

let anne, app, spareCodes;
beforeEach(async () => {
  anne = await server.account('Anne');
  ({ app, spareCodes } = await turnOnTwoStep(server, anne));
});

const WAYS = {
  'a password': async () => ['sessions', ANNE],
  'a recovery code': async () => {
    const { recoveryCode } = (await anne.request('POST', 'me/recovery-code', ANNE)).body;
    return ['accounts/recover', { name: 'Anne', recoveryCode, password: NEW }];
  },
  'a reset link': async () => {
    const { link } = (await (await server.staff('Admin')).act(`players/${anne.id}/reset-link`))
      .body;
    return ['accounts/reset', { token: link.split('#')[1], password: NEW }];
  },
};

describe.each(Object.entries(WAYS))('%s', (_, prepare) => {
  it('does nothing without a right code, and still works with one', async () => {
    const [[path, body], guest] = [await prepare(), await server.guest()];
    const stored = () => server.sql('SELECT * FROM players ORDER BY id');
    const before = await stored();
    const enter = (oneTimeCode) =>
      post(path, { ...body, oneTimeCode, bringMatches: true }, guest.token);
    for (const missing of [undefined, ' ']) {
      const { status, body: refusal, headers } = await enter(missing);
      expect([status, refusal.code, headers.getSetCookie()]).toEqual([401, 'code-needed', []]);
    }
    expect(await outcomeOf(enter(app.wrong()))).toBe('wrong-code');
    expect(await stored()).toEqual(before);
    expect((await anne.get('me')).player.id).toBe(anne.id);
    expect((await enter(app.next())).body.player).toMatchObject({ id: anne.id, twoStep: 'on' });
  });

  it('works again after a lost reply for its sender alone, until it is known to have arrived', async () => {
    const [path, body] = await prepare();
    const sent = { ...body, oneTimeCode: spareCodes[0], commandId: 'the first try' };
    const lost = (await post(path, sent)).body;
    await server.restart();
    expect(await outcomeOf(post(path, body))).toBe('code-needed');
    for (const commandId of [undefined, 'somebody else'])
      expect(await outcomeOf(post(path, { ...sent, commandId }))).toBe('wrong-code');
    const { token } = (await post(path, sent)).body;
    const status = (as) => server.request('GET', 'me/two-step', { token: as });
    expect((await status(token)).body.spareCodesLeft).toBe(9);
    expect((await status(lost.token)).status).toBe(401);
    expect(await outcomeOf(post(path, sent))).not.toBe('done');
  });

  it('is not taken for a resend after ten minutes', async () => {
    const [path, body] = await prepare();
    const sent = { ...body, oneTimeCode: spareCodes[0], commandId: 'the first try' };
    await post(path, sent);
    server.clock.advance(600);
    expect(await outcomeOf(post(path, sent))).toBe('wrong-code');
    expect(await outcomeOf(post(path, { ...sent, oneTimeCode: app.code() }))).toBe('done');
  });
});

it('gives no sign-in or recovery code for a sign-up that is sent again', async () => {
  expect(await outcomeOf(post('accounts', ANNE))).toBe('name-taken');
  expect(await outcomeOf(post('accounts', ANNE, anne.token))).toBe('code-needed');
});

it('lets the client send its last request again', async () => {
  const client = new HttpClient({ url: server.url });
  const send = fetch;
  const losing = jest.spyOn(globalThis, 'fetch').mockImplementationOnce(async (...request) => {
    await (await send(...request)).text();
    throw new Error('The reply is lost.');
  });
  const credentials = { ...ANNE, oneTimeCode: spareCodes[0] };
  expect(await client.signIn(credentials)).toMatchObject({ code: 'unreachable' });
  losing.mockRestore();
  expect(await client.signIn(credentials)).toMatchObject({ ok: true });
  expect(await client.signIn(credentials)).toMatchObject({ code: 'wrong-code' });
});

it('takes codes as people type them', async () => {
  const wide = (code) => code.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
  for (const typed of [wide, (code) => ` ${code.slice(0, 3)}\u00a0${code.slice(3)}\n`])
    expect(await signIn(typed(app.next()))).toBe('done');
  expect(await signIn(spareCodes[0].toLowerCase())).toBe('done');
  expect(await signIn(spareCodes[1].replaceAll('-', ''))).toBe('done');
  expect(await signIn(spareCodes[2].replaceAll('-', ' – '))).toBe('done');
  for (const odd of ['12345', '١٢٣٤٥٦', '\0', '\ud800'])
    expect(await signIn(odd)).toBe('wrong-code');
});

it('takes a code once, though it comes to every server at once', async () => {
  expect(await signIn(app.code())).toBe('wrong-code');
  const other = server.databaseUrl ? await server.twin() : server;
  for (const oneTimeCode of [app.next(), spareCodes[0]]) {
    const outcomes = await Promise.all(
      [server, other, server, other].map((at) =>
        outcomeOf(post('sessions', { ...ANNE, oneTimeCode }, undefined, at)),
      ),
    );
    expect(outcomes.sort()).toEqual(['done', 'wrong-code', 'wrong-code', 'wrong-code']);
  }
});

it('tells a stranger nothing, and lets them use up nothing', async () => {
  const right = app.next();
  for (const code of [undefined, right, ...Array(11).fill(app.wrong())])
    expect(await signIn(code, { password: 'a guess' })).toBe('wrong-credentials');
  expect(await signIn(right)).toBe('done');
});

it('checks ten wrong codes and then one in six hours, and takes a spare code all the same', async () => {
  const outcomes = await Promise.all(Array.from({ length: 12 }, () => signIn(app.wrong())));
  expect(outcomes.filter((outcome) => outcome === 'wrong-code')).toHaveLength(10);
  await server.restart();
  expect(await post('sessions', { ...ANNE, oneTimeCode: app.next() })).toMatchObject({
    status: 429,
    body: { message: expect.stringContaining('6 hours') },
  });
  expect(await signIn(spareCodes[0])).toBe('done');
  server.clock.advance(6 * HOUR);
  expect(await signIn(app.code())).toBe('done');
  expect(await signIn(app.wrong())).toBe('wrong-code');
  expect(await signIn(app.next())).toBe('too-many-requests');
});
