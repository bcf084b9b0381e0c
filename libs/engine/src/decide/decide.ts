import type { MatchEvent } from '../log/events';
import type { MatchLog } from '../log/match-log';
import type { Captain } from '../match/captain';
import type { Match } from '../match/match';
import { accept, refuse, type Refusal, type Checked } from '../refusal';
import { fire } from './battle';
import { resume, tick } from './clock';
import type { Command, Context } from './commands';
import { Draft } from './draft';
import { checkGrowth } from './growth';
import { actingCaptain, actingRequest, checkBot, NOT_A_CAPTAIN } from './guards';
import { reseat, resign } from './leaving';
import { addAi, join, removeAi, start } from './lobby';
import { followOrders, giveOrders } from './orders';
import {
  backToLobby,
  closeIfEmpty,
  closeRoom,
  lock,
  pause,
  removeCaptain,
  setClock,
  setLettering,
  setWeapons,
  unpause,
} from './party';
import { place, ready } from './placement';
import { rematch, withdrawRematch } from './rematch';
import {
  allowRequest,
  declineRequest,
  reclaim,
  seatThoseWaiting,
  wait,
  withdrawRequest,
} from './requests';
import { rewind } from './rewind';
import { close, setVoid, voidInAdvance } from './rulings';
import { dealSides, setSide } from './sides';
import { checkStillMeant } from './stale';

/** The events that a command leads to, or why it is refused. It changes nothing itself. */
export function decide(match: Match, command: Command, context: Context): Checked<MatchEvent[]> {
  const draft = new Draft(match, context);
  return carryOut(draft, command) ?? accept(draft.events);
}

/** The same as appending what `decide` gives to the log, without folding those events a second time. */
export function advance(log: MatchLog, command: Command, context: Context): Checked<MatchLog> {
  const draft = new Draft(log.match, context);
  return carryOut(draft, command) ?? accept(log.following(draft));
}

/** A stale command that has nothing left to do is accepted, as when two phones press Start. */
function carryOut(draft: Draft, command: Command): Refusal | null {
  const stale = checkStillMeant(draft.match, command);
  const refusal = dispatch(draft, command);
  if (refusal || draft.events.length === 0) return refusal;
  seatThoseWaiting(draft);
  if (draft.events.at(-1)?.type === 'TurnStarted') followOrders(draft);
  return stale;
}

function dispatch(draft: Draft, command: Command): Refusal | null {
  const refusal = checkBot(draft) ?? checkGrowth(draft.match, command);
  if (refusal) return refusal;
  const asCaptain = (act: (captain: Captain) => Refusal | null): Refusal | null => {
    const captain = actingCaptain(draft);
    return captain ? act(captain) : NOT_A_CAPTAIN;
  };
  const asSystem = (act: () => Refusal | null): Refusal | null =>
    draft.context.actor.kind === 'system' ? act() : refuse('not-allowed.server');

  switch (command.type) {
    case 'join':
      return join(draft);
    case 'wait':
      return wait(draft);
    case 'reclaim':
      return reclaim(draft, command.playerId);
    case 'allowRequest':
      return allowRequest(draft, command.request);
    case 'declineRequest':
      return declineRequest(draft, command.request);
    case 'withdrawRequest':
      return withdrawRequest(draft);
    case 'closeRoom':
      return closeRoom(draft);
    case 'addAi':
      return addAi(draft, command.level);
    case 'removeAi':
      return removeAi(draft, command.seat);
    case 'start':
      return start(draft);
    case 'setClock':
      return setClock(draft, command.seconds);
    case 'setSide':
      return setSide(draft, command.seat, command.side);
    case 'dealSides':
      return dealSides(draft, command.sides);
    case 'setWeapons':
      return setWeapons(draft, command.on);
    case 'setLettering':
      return setLettering(draft, command.lettering);
    case 'lock':
      return lock(draft, command.locked);
    case 'removeCaptain':
      return removeCaptain(draft, command.seat);
    case 'backToLobby':
      return backToLobby(draft);
    case 'pause':
      return pause(draft);
    case 'unpause':
      return unpause(draft);
    case 'place':
      return asCaptain((captain) => place(draft, captain, command.layout));
    case 'ready':
      return asCaptain((captain) => ready(draft, captain));
    case 'fire':
      return asCaptain((captain) => fire(draft, captain, command));
    case 'orders':
      return asCaptain((captain) => giveOrders(draft, captain, command));
    case 'resign':
      return actingRequest(draft)
        ? withdrawRequest(draft)
        : asCaptain((captain) => resign(draft, captain));
    case 'rematch':
      return rematch(draft);
    case 'withdrawRematch':
      return asCaptain((captain) => withdrawRematch(draft, captain));
    case 'tick':
      return asSystem(() => tick(draft));
    case 'resume':
      return asSystem(() => resume(draft));
    case 'followOrders':
      return asSystem(() => followOrders(draft));
    case 'reseat':
      return asSystem(() => reseat(draft, command.from, command.to));
    case 'rewind':
      return asSystem(() => rewind(draft, command.toVersion));
    case 'void':
      return asSystem(() => setVoid(draft, command.voided));
    case 'voidInAdvance':
      return asSystem(() => voidInAdvance(draft));
    case 'closeIfEmpty':
      return asSystem(() => closeIfEmpty(draft));
    case 'close':
      return asSystem(() => close(draft, command.cause));
    default:
      command satisfies never;
      return refuse('unknown-command');
  }
}
