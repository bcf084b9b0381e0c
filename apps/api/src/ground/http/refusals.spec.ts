import { HttpClient } from '@battleship/client';
import { useServer } from '../../../testing/test-server';

const server = useServer();

it.each([
  [[], 'Something in the request', '', /expected object/],
  [{ preset: 'chess' }, 'The choice of rules', 'preset', /classic/],
  [{ preset: 'classic', ai: ['pirate'] }, 'The AI’s level', 'ai[0]', /officer/],
])(
  'keeps the schema’s words out of the message, and beside it (%#)',
  async (body, what, field, detail) => {
    const guest = await server.guest();
    const refusal = {
      code: 'invalid-input',
      message: `${what} is missing, or is not valid.`,
      field,
      detail: expect.stringMatching(detail),
    };
    const reply = await guest.request('POST', 'matches', body);
    expect([reply.status, reply.body]).toEqual([400, refusal]);
    const client = new HttpClient({ url: server.url, token: guest.token });
    expect(await client.call('POST matches', { body })).toEqual({ ok: false, ...refusal });
  },
);

it('names the field over a socket too', async () => {
  const { socket } = await (await server.guest()).connect();
  expect(await socket.emitWithAck('watch', { matchId: 'any', after: 0.5 })).toEqual({
    ok: false,
    code: 'invalid-input',
    message: 'Something in the request is missing, or is not valid.',
    field: 'after',
    detail: 'expected int, received number',
  });
});
