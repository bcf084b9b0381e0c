// Usage: BATTLESHIP_TOKEN=... node dist/examples/bot.js URL [CODE]
// Joins the duel with that code, or opens one and prints its code, and plays it to the end.
import { HttpClient, SocketClient } from '@battleship/client';
import { dealLayout, neighbours, shuffled } from '@battleship/engine';
import type { Fire, Match, Result, Seat, Turn } from '@battleship/engine';

function orQuit<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  console.error(result.message);
  return process.exit(1);
}

/** Beside a hit if there is such a square, and otherwise anywhere. */
function aim(match: Match, turn: Turn, target: Seat): Fire {
  const { sector } = match.captain(target);
  const squares = shuffled(Math.random, sector.openSquares())
    .map((square) => {
      const hits = neighbours(square, sector.size).filter((next) => sector.markAt(next) === 'hit');
      return { square, hits: hits.length };
    })
    .sort((a, b) => b.hits - a.hits)
    .map(({ square }) => square);
  return {
    type: 'fire',
    turn: turn.version,
    target,
    squares: squares.slice(0, match.shotsAt(target)),
  };
}

async function play(url = 'http://localhost:3000', code?: string): Promise<void> {
  const options = { url, token: process.env.BATTLESHIP_TOKEN };
  const http = new HttpClient(options);
  code ??= orQuit(await http.createMatch({ preset: 'classic' })).code;
  const { id, seat } = orQuit(await http.joinMatch(code));
  console.log(`Playing in room ${code}`);

  const socket = new SocketClient(options);
  let answered = 0;
  const watching = socket.watch(id).subscribe((update) => {
    const { match } = orQuit(update);
    const [rival] = match.rivalsOf(seat);
    if (match.outcome) {
      console.log(match.outcome.winner === seat ? 'I won.' : 'I did not win.');
      watching.unsubscribe();
      socket.close();
    } else if (match.phase === 'placement' && answered === 0) {
      answered = match.version;
      void socket.send(id, { type: 'place', layout: dealLayout(match.rules, Math.random) });
      void socket.send(id, { type: 'ready' });
    } else if (rival && match.turn?.seat === seat && match.turn.version > answered) {
      answered = match.turn.version;
      void socket.send(id, aim(match, match.turn, rival.seat));
    }
  });
}

void play(process.argv[2], process.argv[3]);
