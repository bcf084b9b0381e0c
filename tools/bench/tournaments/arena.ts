import { pollingRestMs, type ServerMessage } from '@battleship/contracts';
import { seededRandom } from '@battleship/engine';
import { scratchFolder } from '../../harness/scratch';
import { must } from '../../harness/tool-player';
import { quantile, rounded } from '../figures';
import { startOurs, usageOf } from '../probed';
import { playSprint, Seat } from './arena-match';
import { gather } from './field';
import {
  askFor,
  askForBoards,
  IN_A_MATCH_EVERY_MS,
  keepAsking,
  OWN_TOURNAMENTS_EVERY_MS,
  showBigScreen,
} from './pages';

const BOARDS_ON_A_PAGE = 6;

interface Flags {
  readonly players: number;
  readonly minutes: number;
  readonly pages: number;
  readonly pace: number;
}

type Message =
  | ['events', ServerMessage<'events'>]
  | ['tournamentMatch', ServerMessage<'tournamentMatch'>]
  | ['another'];
const read: (text: string) => Message = JSON.parse;

function row(samples: readonly number[]): object {
  const [p50, p99, slowest] = [0.5, 0.99, 1].map((share) => rounded(quantile(samples, share)));
  return { count: samples.length, 'p50 ms': p50, 'p99 ms': p99, 'slowest ms': slowest };
}

export async function benchArena({ players, minutes, pages, pace }: Flags): Promise<void> {
  const server = await startOurs(scratchFolder());
  const { id, host, entrants } = await gather(server.url, players, {
    name: 'Open Arena',
    format: 'arena',
    minutes,
  });
  const random = seededRandom(1);
  const [shots, overviews, waits] = [new Array<number>(), new Array<number>(), new Array<number>()];
  const play = { pace, random, timed: (ms: number) => void shots.push(ms) };
  let leading: string[] = [];
  const firstToArrive = new Map<string, Seat>();

  // Nothing here is awaited: a refusal is an unhandled rejection, and ends the run.
  for (const [index, { client, wire }] of entrants.entries()) {
    let seat: Seat | undefined;
    let freeSince: number | undefined;
    const askForOwn = (): Promise<number> => askFor(client, 'me/tournaments');
    const askForOverview = async (): Promise<number> =>
      overviews.push(await askFor(client, `tournaments/${id}/overview`));
    wire.onEvent = (text) => {
      const message = read(text);
      if (message[0] === 'events' && message[1].matchId === seat?.matchId) {
        seat.take(message[1].events);
        if (seat.isOver && freeSince === undefined) {
          freeSince = performance.now();
          void askForOverview();
        }
      }
      if (message[0] !== 'tournamentMatch' || message[1].matchId === seat?.matchId) return;
      if (freeSince !== undefined) waits.push(performance.now() - freeSince);
      freeSince = undefined;
      void askForOwn();
      void askForOverview();
      seat = new Seat(wire, message[1].matchId, client.id);
      const rival = firstToArrive.get(seat.matchId);
      if (rival) void playSprint([rival, seat], play);
      else firstToArrive.set(seat.matchId, seat);
    };
    void keepAsking(OWN_TOURNAMENTS_EVERY_MS, random, askForOwn);
    void keepAsking(IN_A_MATCH_EVERY_MS, random, async () => {
      if (seat && !seat.isOver) await askForOverview();
    });
    void keepAsking(pollingRestMs(players), random, async () => {
      if (index < pages || !seat || seat.isOver) await askForOverview();
      if (index < pages) await askForBoards(client, leading.slice(0, BOARDS_ON_A_PAGE));
    });
  }

  console.error(`Playing for ${minutes * 60} s`);
  const [before, start] = [await usageOf(server), performance.now()];
  must(await host.startTournament(id));
  await showBigScreen(host, id, (shown) => (leading = shown));
  const after = await usageOf(server);
  const cores =
    (after.cpuMicroseconds - before.cpuMicroseconds) / 1000 / (performance.now() - start);
  console.table({
    'A shot': row(shots),
    'An overview': row(overviews),
    'From a finish to the next match': row(waits),
  });
  const { pairings } = must(await host.tournament(id));
  const played = pairings.filter(({ result }) => result === 'played').length;
  console.log(
    `${pairings.length} matches, ${played} of them finished in time. ${rounded(cores)} cores busy, and ${rounded(after.residentBytes / 1e6)} MB resident at the end.`,
  );
}
