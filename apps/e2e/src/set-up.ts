/**
 * What a journey needs but is not about, done through the API. A person here is anybody who can `ask`
 * the server: a `Game` in a browser, or a `HeadlessPlayer` with none.
 */

export const PASSWORD = 'a fair wind home';

export async function signUp(person, name) {
  return (await person.ask('POST', 'accounts', { name, password: PASSWORD })).player;
}

export async function becomeAdmin(person, server, name) {
  await signUp(person, name);
  await server.grantAdmin(name);
}

/** Seats two people in a duel, as guests if they are nobody yet, and gives its id. */
export async function seatDuel(host, friend, request = { preset: 'classic' }) {
  for (const person of [host, friend]) {
    if (!(await person.ask('GET', 'me')).player) await person.ask('POST', 'guests');
  }
  const { id, code } = await host.ask('POST', 'matches', request);
  await friend.ask('POST', 'matches/join', { code });
  return id;
}

export function reportStalling(reporter, playerId, matchId) {
  return reporter.ask('POST', 'reports', { playerId, matchId, reason: 'stalling' });
}
