import { inject, Injectable } from '@angular/core';
import type { Result, Viewer } from '@battleship/engine';
import type { MatchConnection } from '@battleship/match-client';
import type { MatchSource } from '../match/match-source';
import { DeviceMatches } from './device-matches';

/** Against the AI, the one person has the host's seat. */
const PLAYER = 0;

/** Gives a match's screens the matches on this device. */
@Injectable()
export class DeviceSource implements MatchSource {
  private readonly matches = inject(DeviceMatches);
  readonly isServer = false;

  connect(id: string, viewer: Viewer = PLAYER): MatchConnection {
    return this.matches.connect(id, viewer);
  }

  pageOf(id: string): string {
    return `/local/${id}`;
  }

  replayOf(id: string): string {
    return `/local/${id}/replay`;
  }

  playOn({ id }: { id: string }): Promise<Result<string>> {
    return this.matches.playOn(id);
  }
}
