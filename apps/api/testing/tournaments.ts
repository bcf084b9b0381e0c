import { until } from './until';

/** A duel that is over in a few shots. */
export const TINY = { size: 6, fleet: [{ name: 'Sloop', length: 2 }], turn: 'alternate' };

let hosts = 0;

/** A tournament in its lobby, with a new account as its host and these players, or so many guests. */
export async function hostTournament(server, settings, people: number | unknown[] = 0, host?) {
  host ??= await server.account(`Host ${++hosts}`);
  const request = {
    name: 'Friday cup',
    preset: 'sprint',
    rules: TINY,
    breakSeconds: 0,
    ...settings,
  };
  const { status, body } = await host.request('POST', 'tournaments', request);
  if (status !== 201) throw new Error(body.message);
  const tournament = new TestTournament(server, host, body.id, body.code);
  const count = Array.isArray(people) ? people.length : people;
  for (let at = 0; at < count; at++) {
    const reply = await tournament.join(people[at] ?? (await server.guest()));
    if (reply.status !== 200) throw new Error(reply.body.message);
  }
  return tournament;
}

/** Plays a tournament as a program would: by its routes, and the protocol of a match. */
export class TestTournament {
  /** In the order of joining. */
  readonly players = [];

  constructor(
    private readonly server,
    readonly host,
    readonly id,
    readonly code,
  ) {}

  async join(player, name?) {
    const reply = await player.request('POST', 'tournaments/join', { code: this.code, name });
    if (reply.status === 200 && !this.player(player.id)) this.players.push(player);
    return reply;
  }

  player(id) {
    return this.players.find((player) => player.id === id);
  }

  /** Such as `start` or `decide`. */
  act(action, body?, by = this.host) {
    return by.request('POST', `tournaments/${this.id}/${action}`, body);
  }

  async start() {
    const { status, body } = await this.act('start');
    if (status !== 200) throw new Error(body.message);
    return this;
  }

  async state() {
    return (await this.server.request('GET', `tournaments/${this.id}`)).body;
  }

  overview(as = this.host) {
    return as.get(`tournaments/${this.id}/overview`);
  }

  /** Waits for a state of which something is true, and gives it. */
  when(isSo) {
    return until(async () => {
      const state = await this.state();
      return isSo(state) && state;
    });
  }

  finished() {
    return this.when(({ phase }) => phase === 'finished');
  }

  async standingOf(player) {
    return (await this.state()).standings.find(({ playerId }) => playerId === player.id);
  }

  /** Waits until at least so many pairings are being played, and gives them all. */
  async live(count = 1) {
    const playing = ({ pairings }) => pairings.filter(({ result }) => result === 'playing');
    return playing(await this.when((state) => playing(state).length >= count));
  }

  /** Waits for a pairing's result, and gives the pairing. */
  async settled({ id }) {
    const find = ({ pairings }) => pairings.find((each) => each.id === id);
    return find(await this.when((state) => find(state).result !== 'playing'));
  }

  /** Both turn up, and each fires once, so that it can no longer be aborted. Gives them by seat. */
  async begin({ matchId, playerIds }) {
    const players = playerIds.map((id) => this.player(id));
    await Promise.all(players.map((player) => player.watch(matchId)));
    await Promise.all(players.map((player) => player.deploy()));
    const isUnderWay = ({ match }) => match.outcome !== null || !match.wouldBeAborted;
    await Promise.all(
      players.map(async (player) => {
        while ((await until(() => (isUnderWay(player) ? 'done' : player.isToMove))) === true)
          await player.send(player.aim());
      }),
    );
    return players;
  }

  /**
   * Plays a pairing, which the rival of the winner resigns, and waits for its result. By default whoever
   * joined first wins.
   */
  async play(pairing, winner = this.players.find(({ id }) => pairing.playerIds.includes(id))) {
    const players = await this.begin(pairing);
    await players.find(({ id }) => id !== winner.id).send({ type: 'resign' });
    return this.settled(pairing);
  }

  /** Plays whatever is paired until it has finished, which with no breaks takes no time. */
  async playOut() {
    for (;;) {
      const state = await this.when(
        ({ phase, pairings }) =>
          phase !== 'running' || pairings.some((p) => p.result === 'playing'),
      );
      if (state.phase !== 'running') return state;
      const live = state.pairings.filter(({ result }) => result === 'playing');
      await Promise.all(live.map((pairing) => this.play(pairing)));
    }
  }
}
