import type { Lettering } from '../geometry/lettering';
import type { Square } from '../geometry/square';
import type { Direction, Layout } from '../layout/placement';
import type { ClosingCause, MatchEvent, Seat, PlayerFlags } from '../log/events';
import type { Side, SideCount } from '../match/sides';
import type { Random } from '../random';
import type { AiLevel, Rules } from '../rules/rules';
import type { Weapon } from '../rules/weapons';

export interface Fire {
  readonly type: 'fire';
  /** The version of the `TurnStarted` that the shot was aimed in. */
  readonly turn: number;
  readonly target: Seat;
  readonly squares: readonly Square[];
  /** It takes the place of the turn's shot, and is aimed at one square. */
  readonly weapon?: Weapon;
  /** Which way a torpedo or a strafe runs. */
  readonly direction?: Direction;
}

/** Replaces the captain's standing orders in a slow battle. With no squares, it clears them. */
export interface GiveOrders {
  readonly type: 'orders';
  readonly target: Seat;
  readonly squares: readonly Square[];
}

/** What a captain, a party's shared screen or somebody who waits there may ask for. */
export type CaptainCommand = Instruction & {
  /** The version that the sender was looking at. It names the seat, phase and pause that they mean. */
  readonly seen?: number;
};

type Instruction =
  | { readonly type: 'start' }
  | { readonly type: 'addAi'; readonly level: AiLevel }
  | { readonly type: 'removeAi'; readonly seat: Seat }
  | { readonly type: 'setClock'; readonly seconds: number | null }
  | { readonly type: 'setSide'; readonly seat: Seat; readonly side: Side }
  /** Shares the captains out evenly or, with `null`, leaves every captain for themselves. */
  | { readonly type: 'dealSides'; readonly sides: SideCount | null }
  | { readonly type: 'setWeapons'; readonly on: boolean }
  | { readonly type: 'setLettering'; readonly lettering: Lettering }
  | { readonly type: 'lock'; readonly locked: boolean }
  | { readonly type: 'removeCaptain'; readonly seat: Seat }
  /** Hands a seat back to the player who has asked for it, or sends away one who asks or waits. */
  | { readonly type: 'allowRequest' | 'declineRequest'; readonly request: number }
  | { readonly type: 'withdrawRequest' }
  | { readonly type: 'closeRoom' }
  | { readonly type: 'backToLobby' }
  | { readonly type: 'pause' }
  | { readonly type: 'unpause' }
  | { readonly type: 'place'; readonly layout: Layout }
  | { readonly type: 'ready' }
  | Fire
  | GiveOrders
  | { readonly type: 'resign' }
  | { readonly type: 'rematch' }
  | { readonly type: 'withdrawRematch' };

/** What only the server itself may ask for. */
export type SystemCommand =
  /** Do whatever `nextTick` or `dueTime` said would be due by now. */
  | { readonly type: 'tick' }
  /** A captain has come back to a match that nobody attended. */
  | { readonly type: 'resume' }
  /** The captain to move in a slow match has left it, and has not come straight back. */
  | { readonly type: 'followOrders' }
  /** A guest has turned out to be this other player. */
  | { readonly type: 'reseat'; readonly from: string; readonly to: string }
  | { readonly type: 'rewind'; readonly toVersion: number }
  | { readonly type: 'void'; readonly voided: boolean }
  /** Let the match go on, with whatever result it comes to void beforehand. */
  | { readonly type: 'voidInAdvance' }
  /** Close a party's lobby, if no person is in it. */
  | { readonly type: 'closeIfEmpty' }
  /** End the match where it stands, with no winner. A tournament gives its `cause`. */
  | { readonly type: 'close'; readonly cause?: ClosingCause };

/** What a player with the room's code may ask for. */
export type NewcomerCommand =
  | { readonly type: 'join' }
  /** Join a party now if that can be done, and otherwise as soon as it can. */
  | { readonly type: 'wait' }
  /** Ask for the seat back in which this player sits, since that is oneself in another browser. */
  | { readonly type: 'reclaim'; readonly playerId: string };

export type Command = CaptainCommand | SystemCommand | NewcomerCommand;

export interface PlayerActor extends PlayerFlags {
  readonly kind: 'player';
  readonly playerId: string;
}

export type Actor =
  PlayerActor | { readonly kind: 'ai'; readonly seat: Seat } | { readonly kind: 'system' };

/** Since when a player has not been connected to the match, or `null` while they are. */
export type AwaySince = (playerId: string) => number | null;

/** What the server knows of the times when nobody could have played, for which nobody is charged. */
export interface Uptime {
  /** When the last interruption ended. A wait of minutes that began before it starts afresh. */
  readonly since: number;
  /** The milliseconds of interruption since a time, by which a wait of days is lengthened. */
  lostSince(time: number): number;
}

export const ALWAYS_UP: Uptime = { since: 0, lostSince: () => 0 };

/** Everything from outside a match that a decision may depend on. */
export interface Context {
  readonly actor: Actor;
  readonly now: number;
  readonly random: Random;
  readonly awaySince: AwaySince;
  readonly uptime: Uptime;
  /** Where an AI of this level puts its fleet. */
  readonly hideFleet: (level: AiLevel, rules: Rules, random: Random) => Layout;
  /** The whole log, superseded events included. Only a rewind reads it. */
  readonly log: { readonly events: readonly MatchEvent[] };
}
