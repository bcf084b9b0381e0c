export const CLOCKED = { preset: 'classic', rules: { clockSeconds: 45 } };
export const RATED = { ...CLOCKED, rated: true };

/** To everybody, if `to` is `null`. */
export function send(from, to, terms: object = { preset: 'classic' }) {
  return from.request('POST', 'challenges', { playerId: to?.id, ...terms });
}

/** The same where it must succeed, giving its id. */
export async function challenge(from, to, terms?) {
  const { status, body } = await send(from, to, terms);
  expect([status, body]).toEqual([201, { id: expect.any(String) }]);
  return body.id;
}

export const take = (player, id) => player.request('POST', `challenges/${id}/accept`);
export const dismiss = (player, id) => player.request('DELETE', `challenges/${id}`);
export const stateOf = async (player, id) => (await player.get(`challenges/${id}`)).state;

/** A reply's status, and its code if it is a refusal. */
export async function outcome(reply) {
  const { status, body } = await reply;
  return [status, body.code].join(' ').trim();
}

/** What a player's inbox says of challenges, each as its type and the challenge's id. */
export async function noticesOf(player) {
  const { items } = await player.get('me/inbox');
  return items.filter((item) => item.challengeId).map((item) => [item.type, item.challengeId]);
}
