import { HttpClient, SocketClient } from '@battleship/client';
import { inLanguage } from '@battleship/words';
import { readLanguage } from '@battleship/words/files';
import { useServer } from '../../../testing/test-server';

const server = useServer();

const textIn = (code, key, area = 'refusal') => readLanguage(code).messages[area][key];
const askIn = (language, method, path, more = {}) =>
  server.request(method, path, { ...more, headers: { 'accept-language': language } });

describe('over HTTP', () => {
  it('words a refusal in the best language on offer, under the same code', async () => {
    for (const [header, language] of [
      ['es-MX', 'es'],
      ['PT-pt, en;q=0.9', 'pt'],
      ['ja, en;q=0.2, ru;q=0.7', 'ru'],
      ['de;q=0, fr;q=0.1', 'fr'],
      ['de;q=0.1, *', 'en'],
      ['', 'en'],
      [';;q=,../es,__proto__', 'en'],
      [`${'xx-YY;q=0.9,'.repeat(1000)}de;q=0.1`, 'de'],
    ]) {
      const { status, headers, body } = await askIn(header, 'GET', 'me');
      expect([status, body]).toEqual([
        401,
        { code: 'not-signed-in', message: textIn(language, 'not-signed-in') },
      ]);
      expect(headers.get('content-language')).toBe(language);
      expect(headers.get('vary')).toContain('Accept-Language');
    }
  });

  it('does so for what never reaches a controller', async () => {
    const messageOf = async (...request) => (await askIn('de', ...request)).body.message;
    expect(await messageOf('GET', 'nowhere')).toBe(textIn('de', 'not-found'));
    expect(await messageOf('POST', 'guests', { body: '{' })).toBe(
      textIn('de', 'invalid-input.malformed'),
    );
    const [german, english] = await Promise.all(
      ['de', 'en'].map((language) => askIn(language, 'POST', 'guests', { body: { name: 'A' } })),
    );
    expect(english.body.message).toBe('The name must have 2 to 20 characters.');
    expect(german.body).toEqual({
      ...english.body,
      message: expect.not.stringMatching(/The name|characters/),
    });
  });

  it('keeps each reader’s language out of the answer that all readers share', async () => {
    const host = await server.account('Anne');
    const { body } = await host.request('POST', 'tournaments', {
      name: 'Cup',
      format: 'knockout',
      preset: 'sprint',
    });
    const obstacleIn = async (language) =>
      (await askIn(language, 'GET', `tournaments/${body.id}/overview`)).body.obstacle;
    expect(await obstacleIn('ru')).toMatch(/^\P{Script=Latin}+$/u);
    expect(await obstacleIn('en')).toBe('A tournament needs at least 2 players.');
  });

  it('lets nobody pass for an erased player, in any language', async () => {
    const body = { name: textIn('es', 'formerCaptain', 'term') };
    expect((await askIn('en', 'POST', 'guests', { body })).body.code).toBe('name-refused');
  });
});

describe('on a socket', () => {
  const messageTo = async (socket) => (await socket.emitWithAck('nonsense')).message;

  it('takes the language from the header, from `auth`, and then from a message', async () => {
    const extraHeaders = { 'accept-language': 'ja, fr;q=0.5' };
    const byHeader = await server.connect({ extraHeaders });
    const byAuth = await server.connect({ extraHeaders, auth: { language: 'ru' } });
    expect(await messageTo(byAuth)).toBe(textIn('ru', 'unknown-message'));
    expect(await byAuth.emitWithAck('language', { language: 'pt-BR' })).toEqual({ ok: true });
    expect(await messageTo(byAuth)).toBe(textIn('pt', 'unknown-message'));
    expect(await messageTo(byHeader)).toBe(textIn('fr', 'unknown-message'));
    await expect(server.connect({ auth: { token: 'bad', language: 'es' } })).rejects.toMatchObject({
      data: { code: 'not-signed-in', message: textIn('es', 'not-signed-in') },
    });
  });

  it('tells each of a banned player’s sockets in its own language', async () => {
    const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
    const sockets = await Promise.all(
      ['es', 'de'].map((language) => server.connect({ auth: { token: anne.token, language } })),
    );
    const told = sockets.map((socket) => new Promise((heard) => socket.on('dismissed', heard)));
    await admin.act(`players/${anne.id}/ban`, { reason: 'Spam', until: null });
    expect(await Promise.all(told)).toEqual(
      ['es', 'de'].map((language) => ({
        code: 'banned',
        message: textIn(language, 'banned').replace('{reason}', 'Spam'),
      })),
    );
  });
});

it('has the client ask in its own language, or in the reader’s as that changes', async () => {
  const [{ url }, { token }] = [server, await server.guest()];
  expect(await new HttpClient({ url, language: 'fr' }).me()).toMatchObject({
    message: textIn('fr', 'not-signed-in'),
  });
  expect(await inLanguage(readLanguage('es'), () => new HttpClient({ url }).me())).toMatchObject({
    message: textIn('es', 'not-signed-in'),
  });

  const client = new SocketClient({ url, token });
  server.toClose.push(client);
  const matchId = 'a'.repeat(16);
  const refusalIn = (code) =>
    new Promise((heard) =>
      inLanguage(readLanguage(code), () => client.watch(matchId).subscribe(heard)),
    );
  for (const code of ['en', 'ru', 'de'])
    expect(await refusalIn(code)).toMatchObject({ message: textIn(code, 'no-such-match') });
});
