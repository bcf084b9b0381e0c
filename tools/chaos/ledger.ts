import { isDeepStrictEqual } from 'node:util';
import type { Inspection } from '@battleship/contracts';
import type { CaptainCommand, MatchEvent } from '@battleship/engine';

/** A command that a server has acknowledged. */
export interface Receipt {
  readonly playerId: string;
  readonly commandId: string;
  readonly command: CaptainCommand;
  readonly version: number;
}

/** All that the clients of one match were told. */
export interface Ledger {
  readonly matchId: string;
  readonly receipts: Receipt[];
  /** The events that each player's client ended with. */
  readonly views: Map<string, readonly MatchEvent[]>;
}

function receiptFault(receipt: Receipt, { entries }: Inspection): string | null {
  const { playerId, commandId, command, version } = receipt;
  const events = entries
    .filter((entry) => entry.commandId === commandId && entry.actor === `player:${playerId}`)
    .map(({ event }) => event);
  if (events.length === 0) return 'is lost';
  if (events.some((event, index) => event.version !== version - events.length + index + 1))
    return `is not in the log just once, ending at version ${version}`;
  if (command.type === 'fire' && command.weapon) {
    const [use] = events;
    const aimed = use?.type === 'WeaponUsed' && [use.weapon, use.target, use.square];
    // Which squares it struck follows from the fleet, and is for the audit.
    return isDeepStrictEqual(aimed, [command.weapon, command.target, ...command.squares])
      ? null
      : 'used another weapon, or aimed it elsewhere';
  }
  const squares = events.flatMap((event) => (event.type === 'ShotFired' ? [event.square] : []));
  return isDeepStrictEqual(squares, command.type === 'fire' ? command.squares : [])
    ? null
    : 'fired at other squares';
}

/** Where the stored log disagrees with what was acknowledged. */
export function faultsIn({ matchId, receipts }: Ledger, stored: Inspection): string[] {
  const acknowledged = new Set(receipts.map(({ commandId }) => commandId));
  return [
    ...receipts.flatMap((receipt) => {
      const fault = receiptFault(receipt, stored);
      return fault === null ? [] : [`command ${receipt.commandId} ${fault}`];
    }),
    ...stored.entries
      .filter(({ commandId }) => commandId !== null && !acknowledged.has(commandId))
      .map(({ event }) => `event ${event.version} comes from a command that was refused`),
    ...(stored.match.phase === 'finished' ? [] : ['it did not finish']),
  ].map((fault) => `Match ${matchId}: ${fault}.`);
}
