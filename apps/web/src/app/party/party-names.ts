import { computed, linkedSignal } from '@angular/core';
import type { Somebody } from '@battleship/art';
import type { Room } from '@battleship/contracts';
import { wasFormer, type Captain, type Seat } from '@battleship/engine';
import { colourName, isolated, levelName } from '@battleship/ui';
import { partyText as t, playerName } from '@battleship/words';
import type { MatchSession } from '../match/match-session';

type Player = NonNullable<Somebody['player']> & { readonly name: string };

/** Somebody at a party, as they are shown. */
export interface Identity {
  readonly name: string;
  readonly face: Somebody;
  /** Names come a moment after the log, and until then a blank stands in. */
  readonly isKnown: boolean;
}

function identify(player: Player | null | undefined): Identity {
  if (!player) return { name: t('unnamed'), face: {}, isKnown: false };
  return { name: isolated(playerName(player.name)), face: { player }, isKnown: true };
}

function waitingIn(room: Room): Player[] {
  return room.waiting.map(({ playerId: id, name, flag }) => ({ id, name, flag }));
}

/** Who is, or was, in each seat of a party. */
export class PartyNames {
  constructor(private readonly session: MatchSession) {}

  private readonly match = computed(() => this.session.shown().match);

  /** Everybody seen in this room, by id, so that a new round knows them before it has asked. */
  private readonly met = linkedSignal<Room | null, ReadonlyMap<string | null, Player>>({
    source: () => this.session.room(),
    computation: (room, before) => {
      const met = new Map(before?.value);
      if (!room) return met;
      const seated = room.captains.flatMap(({ player }) => player ?? []);
      for (const player of [...waitingIn(room), ...seated]) met.set(player.id, player);
      return met;
    },
  });

  private readonly holders = computed(() => {
    const { captains } = this.match();
    const players = captains.map((captain) => this.playerIn(captain));
    const taken = players.map((player) => player?.name.toLowerCase());
    return new Map(
      captains.map(({ seat, ai }, index): [Seat, Identity] => {
        if (!ai) return [seat, identify(players[index])];
        // An AI goes by its level and colour, and says what it is if a person has taken that name.
        const parts = { level: levelName(ai), colour: colourName(seat) };
        const isTaken = taken.includes(t('aiName', parts).toLowerCase());
        const name = t(isTaken ? 'aiName.taken' : 'aiName', parts);
        return [seat, { name, face: { ai }, isKnown: true }];
      }),
    );
  });

  readonly areKnown = computed(() =>
    this.match().captains.every(({ seat }) => this.of(seat).isKnown && this.of(seat, 0).isKnown),
  );

  /** Whose the seat was at that version, or is now. */
  of(seat: Seat, version = Infinity): Identity {
    const captain = this.match().findCaptain(seat);
    if (!captain || !wasFormer(captain, version)) return this.holders().get(seat) ?? identify(null);
    const former = this.session.room()?.former.find((known) => known.seat === seat);
    return identify(former?.player ?? this.met().get(captain.former?.occupant.playerId ?? null));
  }

  /** Somebody who has asked for a seat. */
  ofPlayer(playerId: string): Identity {
    return identify(this.met().get(playerId));
  }

  private playerIn(captain: Captain): Player | undefined {
    const [met, { player }] = [this.met(), this.session.named(captain)];
    // In a lobby, the room's word on a seat may still be about its last holder.
    const isCurrent = this.match().phase !== 'lobby' || player?.id === captain.playerId;
    return player && isCurrent ? player : met.get(captain.playerId);
  }
}
