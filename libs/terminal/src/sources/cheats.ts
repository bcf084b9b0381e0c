import type { Fire, Match, Seat } from '@battleship/engine';
import type { Referee } from '@battleship/match-client/local';
import { terminalText as t } from '@battleship/words';

/** How a side is made to shoot. */
type Aim = 'hit' | 'miss';

/** A cheat is played as ordinary shots, so that the match's file is still true to the rules. */
interface Cheat {
  readonly player: Aim;
  /** Left out, the enemy plays as it would. */
  readonly enemy?: Aim;
  readonly toTheEnd?: boolean;
}

const CHEATS: ReadonlyMap<string, Cheat> = new Map([
  ['/WIN', { player: 'hit', enemy: 'miss', toTheEnd: true }],
  ['/LOSE', { player: 'miss', enemy: 'hit', toTheEnd: true }],
  ['/PHIT', { player: 'hit' }],
  ['/EHIT', { player: 'miss', enemy: 'hit' }],
]);

/** The open turn, with one hit and the rest misses, or all misses. `null` if there is too little water. */
function riggedShot(match: Match, seat: Seat, aim: Aim): Fire | null {
  const [rival] = match.rivalsOf(seat);
  if (!rival || match.turn?.seat !== seat) return null;
  const { sector, seat: target } = rival;
  const open = sector.openSquares();
  const ships = open.filter((square) => sector.shipAt(square));
  const water = open.filter((square) => !sector.shipAt(square));
  const choice = aim === 'hit' ? [...ships.slice(0, 1), ...water, ...ships.slice(1)] : water;
  const squares = choice.slice(0, match.shotsAt(target));
  return squares.length === match.shotsAt(target)
    ? { type: 'fire', turn: match.turn.version, target, squares }
    : null;
}

function shoot(referee: Referee, seat: Seat, aim: Aim): boolean {
  const shot = riggedShot(referee.log.match, seat, aim);
  return shot !== null && referee.carryOut(seat, shot) === null;
}

/** A side that must miss, and cannot, resigns. */
function playOut(referee: Referee, seat: Seat, { player, enemy = 'miss' }: Cheat): void {
  for (let { turn } = referee.log.match; turn; { turn } = referee.log.match) {
    if (!shoot(referee, turn.seat, turn.seat === seat ? player : enemy))
      referee.carryOut(turn.seat, { type: 'resign' });
  }
}

const cheatIn = (entry: string): Cheat | undefined =>
  CHEATS.get(entry.normalize('NFKC').trim().toUpperCase());

export const isCheat = (entry: string): boolean => cheatIn(entry) !== undefined;

/** Plays an entry as a cheat for this seat, and gives any problem. `undefined` if it is no cheat. */
export function playCheat(referee: Referee, seat: Seat, entry: string): string | undefined {
  const cheat = cheatIn(entry);
  if (!cheat) return undefined;
  if (cheat.toTheEnd) {
    playOut(referee, seat, cheat);
    return '';
  }
  if (!shoot(referee, seat, cheat.player)) return t('battle.noWater');
  const { turn } = referee.log.match;
  if (cheat.enemy && turn && turn.seat !== seat) shoot(referee, turn.seat, cheat.enemy);
  referee.moveAis();
  return '';
}
