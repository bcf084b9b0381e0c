import { ROUTES } from '@battleship/contracts';
import { MESSAGE_METADATA } from '@nestjs/websockets/constants';
import { MESSAGE_RULES } from '../../play/sockets/message-rules';
import { PASSWORD, useServer } from '../../../testing/test-server';
import { handlersOf, routesOf } from '../../../testing/routes';

const routes = (server) =>
  routesOf(server.running.app).filter(({ path }) => !/^(docs|openapi)|\*|^\/api\$?$/.test(path));

describe('an open server', () => {
  const server = useServer({ metricsToken: 'for-prometheus' });

  it('serves the routes that are declared, with an access rule for each and for every message', () => {
    const served = routes(server).map(({ method, path }) => `${method} ${path}`);
    expect(served.sort()).toEqual(Object.keys(ROUTES).sort());
    expect(routes(server).filter(({ rule }) => !rule)).toEqual([]);
    const messages = handlersOf(server.running.app, 'providers').flatMap(
      ({ handler }) => Reflect.getMetadata(MESSAGE_METADATA, handler) ?? [],
    );
    expect(messages.sort()).toEqual([...MESSAGE_RULES.keys()].sort());
  });

  it('lets a stranger do nothing that needs a sign-in', async () => {
    for (const { method, path, rule } of routes(server)) {
      if (['anyone', 'reader', 'monitor'].includes(rule)) continue;
      expect([path, (await server.request(method, path)).status]).toEqual([path, 401]);
    }
    const socket = await server.connect();
    for (const [name, { access }] of MESSAGE_RULES) {
      if (access !== 'reader')
        expect((await socket.emitWithAck(name, {})).code).toBe('not-signed-in');
    }
  });

  it('allows no inline or evaluated script, and does not insist on https', async () => {
    const { headers } = await server.request('GET', 'health');
    expect(headers.get('content-security-policy').split(';')).toContain("script-src 'self'");
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe-eval|upgrade-insecure/);
    expect(headers.has('strict-transport-security')).toBe(false);
  });

  it('gives its metrics to the bearer of the token alone', async () => {
    const [player] = await server.battle({ preset: 'classic' });
    for (const token of [undefined, 'a-guess', (await server.staff('Admin')).token])
      expect((await server.request('GET', 'metrics', { token })).status).toBe(403);
    await player.send(player.aim());
    const reply = await fetch(`${server.url}/api/metrics`, {
      headers: { authorization: 'Bearer for-prometheus' },
    });
    expect((await reply.text()).split('\n')).toEqual(
      expect.arrayContaining([
        'battleship_command_seconds_count 5',
        'battleship_sockets 2',
        'battleship_matches_watched 1',
        'battleship_tournaments_running 0',
        'battleship_tournament_backlog 0',
        expect.stringMatching(/^battleship_commit_writes_count [1-9]/),
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds /),
      ]),
    );
  });
});

describe('a closed server', () => {
  const settings = { membersCode: null };
  const server = useServer(settings);
  const signUp = (name, membersCode, token?) =>
    server.request('POST', 'accounts', { body: { name, password: PASSWORD, membersCode }, token });
  let guest;
  beforeEach(async () => {
    guest = await server.guest();
    settings.membersCode = 'Blue-Peter 7';
    await server.restart();
    settings.membersCode = null;
  });

  it('signs up those who have the code, however they type it', async () => {
    for (const wrong of [undefined, '', 'Red-Peter 7'])
      expect((await signUp('Anne', wrong)).body.code).toBe('wrong-members-code');
    const { token } = (await signUp('Anne', ' bluepeter7')).body;
    expect((await server.request('GET', 'leaderboards/rating', { token })).status).toBe(200);
    expect((await server.connect({ auth: { token } })).connected).toBe(true);
    expect((await signUp('Mary', 'BLUE PETER 7', guest.token)).body.player.id).toBe(guest.id);
  });

  it('has no guests, and shows nothing to a stranger or a guest of old', async () => {
    for (const token of [undefined, guest.token]) {
      const answered = [];
      for (const { method, path } of routes(server)) {
        if (path === 'sessions/current') continue;
        const headers = token && { authorization: `Bearer ${token}` };
        const reply = await fetch(`${server.url}/api/${path}`, { method, headers });
        const { status } = await reply.arrayBuffer().then(() => reply);
        if (![401, 403].includes(status)) answered.push(path);
      }
      expect(answered.sort()).toEqual([
        'accounts',
        'accounts/recover',
        'accounts/reset',
        'health',
        'picture',
        'sessions',
        'site',
      ]);
      await expect(server.connect({ auth: { token } })).rejects.toThrow('for members');
    }
  });
});
