// A whole bot. Copy this file into a project that has installed `battleship`, and improve `aim`.
//
// With the token of a bot's own account in BATTLESHIP_TOKEN:
//   node bot.js URL                    stays online, and takes challenges and rematches
//   node bot.js URL --challenge NAME   does the same, having challenged a bot or an AI level
// With an API token, which plays as its owner:
//   node bot.js URL                    opens a duel, prints its code, and plays it
// With either:
//   node bot.js URL CODE               joins the duel with that code, and plays it
import { AI_LEVELS, dealLayout, neighbours, shuffled } from 'battleship/client';
import { HttpClient, persistently, SocketClient } from 'battleship/client';
import type { Fire, Match, Result, Seat, Square } from 'battleship/client';

/** One connection can watch 50. */
const MATCHES_AT_ONCE = 40;
const FOR_THE_LADDER = { preset: 'classic', rules: { clockSeconds: 45 }, rated: true } as const;

const [url = 'http://localhost:3000', codeOrFlag, rivalName = ''] = process.argv.slice(2);
const options = { url, token: process.env['BATTLESHIP_TOKEN'] ?? '' };
const http = new HttpClient(options);
const socket = new SocketClient(options);
const playing = new Set<string>();
/** The challenges that are being accepted, whose matches need room too. */
const accepting = new Set<string>();

function quit(message: string): never {
  console.error(message);
  return process.exit(1);
}

function orQuit<T>(result: Result<T>): T {
  return result.ok ? result.value : quit(result.message);
}

/** Beside a hit if there is such a square, and otherwise anywhere. */
function aim(match: Match, target: Seat): Square[] {
  const { sector } = match.captain(target);
  const hitsBeside = (square: Square): number =>
    neighbours(square, sector.size).filter((next) => sector.markAt(next) === 'hit').length;
  return shuffled(Math.random, sector.openSquares())
    .sort((one, other) => hitsBeside(other) - hitsBeside(one))
    .slice(0, match.shotsAt(target));
}

/** What makes a shot at this open square a strike, while there is a weapon left that does damage. */
function strike(match: Match, seat: Seat, [square]: Square[]): Partial<Fire> {
  const { weapon } =
    match.weaponsOf(seat).find((own) => own.left > 0 && own.weapon !== 'sonar') ?? {};
  if (!weapon || !square) return {};
  // A torpedo starts at an end of its row.
  const squares = [weapon === 'torpedo' ? { row: square.row, col: 0 } : square];
  return { weapon, direction: 'across', squares };
}

/** Does whatever the match is waiting for from this seat. */
async function move(id: string, match: Match, seat: Seat): Promise<void> {
  const [rival] = match.rivalsOf(seat);
  if (match.phase === 'placement' && !match.captain(seat).isReady) {
    const layout = dealLayout(match.rules, Math.random);
    await persistently(() => socket.send(id, { type: 'place', layout }));
    await persistently(() => socket.send(id, { type: 'ready' }));
  } else if (rival && match.turn?.seat === seat) {
    const shot = { turn: match.turn.version, target: rival.seat, squares: aim(match, rival.seat) };
    const weapon = strike(match, seat, shot.squares);
    await persistently(() => socket.send(id, { type: 'fire', ...shot, ...weapon }));
  }
}

/** Plays a match from wherever it stands to its end, or to a refusal. */
function play(id: string, seat: Seat, afterwards?: (isOver: boolean) => void): void {
  if (playing.has(id)) return;
  playing.add(id);
  const stop = (news: string, isOver: boolean): void => {
    console.log(news);
    playing.delete(id);
    afterwards?.(isOver);
  };
  let answered: number | string | undefined;
  const watching = socket.watch(id).subscribe((update) => {
    if (!update.ok) {
      stop(update.message, false);
      return;
    }
    const { match } = update.value;
    // The rival's doings are updates too, and each turn or placement needs only one answer.
    const question = match.turn?.version ?? match.phase;
    if (match.outcome) {
      watching.unsubscribe();
      stop(match.hasWon(seat) ? 'I won.' : 'I did not win.', true);
    } else if (question !== answered) {
      answered = question;
      void move(id, match, seat);
    }
  });
}

async function playUnfinished(): Promise<void> {
  const { open } = orQuit(await persistently(() => http.myMatches()));
  for (const { id, seat } of open) play(id, seat);
}

function stayOnline(): void {
  // This speaks on each connection, and when a challenge of ours is accepted or staff reopen a match.
  socket.inboxChanges().subscribe(() => void playUnfinished());
  socket.challenges().subscribe((update) => void answer(orQuit(update).id));
  socket.inbox().subscribe((update) => {
    const { type, matchId } = orQuit(update);
    if (type === 'rematch' && matchId)
      void persistently(() => socket.send(matchId, { type: 'rematch' })).then(playUnfinished);
  });
}

/** Declines what it cannot accept, so that the challenger is not left waiting. */
async function answer(challengeId: string): Promise<void> {
  const hasRoom = playing.size + accepting.size < MATCHES_AT_ONCE;
  if (hasRoom) accepting.add(challengeId);
  const accepted = hasRoom
    ? await persistently(() => http.acceptChallenge(challengeId, { weapons: true }))
    : null;
  accepting.delete(challengeId);
  if (accepted?.ok) play(accepted.value.id, accepted.value.seat);
  else await persistently(() => http.dismissChallenge(challengeId));
}

async function challenge(name: string): Promise<void> {
  const level = AI_LEVELS.find((known) => known === name.toLowerCase());
  if (level) {
    orQuit(await persistently(() => http.createMatch({ ...FOR_THE_LADDER, ai: [level] })));
    return playUnfinished();
  }
  const { players } = orQuit(
    await persistently(() => http.call('GET players', { query: { q: name } })),
  );
  const rival = players.find((player) => player.name.toLowerCase() === name.toLowerCase());
  const playerId = rival?.id ?? quit(`No ${name} here.`);
  orQuit(await persistently(() => http.challenge({ ...FOR_THE_LADDER, playerId })));
}

async function playOne(code?: string): Promise<void> {
  code ??= orQuit(await http.createMatch({ preset: 'classic' })).code;
  const { id, seat } = orQuit(await http.joinMatch(code));
  console.log(`Playing in room ${code}`);
  play(id, seat, (isOver) => (isOver ? socket.close() : process.exit(1)));
}

async function main(): Promise<void> {
  const first = await http.me();
  if (!first.ok && first.code === 'unreachable') console.log(`Waiting for ${url}`);
  const { player } = orQuit(first.ok ? first : await persistently(() => http.me()));
  const isChallenging = codeOrFlag === '--challenge';
  if (!isChallenging && (codeOrFlag || !player.bot)) return playOne(codeOrFlag);
  if (!player.bot) quit('Only a bot with an account of its own can challenge.');
  // First, so that it knows how much room it has for the challenges that have waited.
  await playUnfinished();
  stayOnline();
  socket.state$.subscribe((state) => console.log(`${player.name}: ${state}`));
  if (isChallenging) await challenge(rivalName);
}

void main();
