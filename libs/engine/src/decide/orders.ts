import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import { isSlow, LIMITS, type Rules } from '../rules/rules';
import { checkSquares, shoot } from './battle';
import type { GiveOrders } from './commands';
import type { Draft } from './draft';
import { MAX_ORDERS_GIVEN } from './growth';
import { checkPhase } from './guards';
import { isConnected } from './schedule';

/** Whether a captain may leave standing orders in a battle under these rules. */
export function takesOrders(rules: Rules): boolean {
  return isSlow(rules) && rules.turn !== 'salvo';
}

function checkOrders(match: Match, captain: Captain, command: GiveOrders): Refusal | null {
  const { target, squares } = command;
  const rival = match.rivalsOf(captain.seat).find(({ seat }) => seat === target);
  if (!rival) return refuse('invalid-target');
  if (squares.length > LIMITS.orders.max)
    return refuse('too-many-orders', { most: LIMITS.orders.max });
  if (squares.length > 0 && captain.ordersGiven >= MAX_ORDERS_GIVEN)
    return refuse('too-many-changes.orders', { count: MAX_ORDERS_GIVEN });
  return checkSquares(match, rival, squares, 'repeated-square.orders');
}

/** Giving the orders that already stand changes nothing. */
export function giveOrders(draft: Draft, captain: Captain, command: GiveOrders): Refusal | null {
  const { match } = draft;
  if (!takesOrders(match.rules)) return refuse(match.isSlow ? 'no-orders.salvo' : 'no-orders');
  const refusal = checkPhase(match, 'battle', 'orders') ?? checkOrders(match, captain, command);
  if (refusal) return refusal;
  const squares = command.squares.map(({ row, col }) => ({ row, col }));
  if (JSON.stringify(squares) !== JSON.stringify(captain.orders?.squares ?? []))
    draft.record({ type: 'OrdersGiven', seat: captain.seat, target: command.target, squares });
  return null;
}

/** Plays the open turn by its captain's next order, and returns whether they had one. */
export function fireOrder(draft: Draft, { seat, orders }: Captain): boolean {
  if (!orders) return false;
  const { target, squares } = orders;
  const { sector } = draft.match.captain(target);
  const square = squares.find((at) => sector.markAt(at) === 'open');
  if (square) shoot(draft, { seat, target, ordered: true }, [square]);
  return square !== undefined;
}

/** Plays turns for as long as the captain to move is away and has orders. Both may be. */
export function followOrders(draft: Draft): null {
  while (draft.match.turn) {
    const captain = draft.match.captain(draft.match.turn.seat);
    if (!captain.orders || isConnected(captain, draft.context.awaySince)) break;
    if (!fireOrder(draft, captain)) break;
  }
  return null;
}
