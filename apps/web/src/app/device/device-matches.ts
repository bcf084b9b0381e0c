import { Injectable } from '@angular/core';
import type { Result, Viewer } from '@battleship/engine';
import {
  SavedConnection,
  type MatchConnection,
  type MatchPlan,
  type Reading,
} from '@battleship/match-client';
import { hasPlayedHere, hasUnfinished } from '../play/last-opened';
import { onSavedChange } from './saved-news';
import { workerKeeper } from './worker-keeper';

/** The matches that are played and saved on this device. Their secrets stay in a web worker. */
@Injectable({ providedIn: 'root' })
export class DeviceMatches {
  private readonly keeper = workerKeeper();

  /** Saves a new match, and gives its id. */
  async open(plan: MatchPlan): Promise<Result<string>> {
    const opened = await this.keeper.open(plan);
    if (!opened.ok) return opened;
    // So that the browser does not clear them when it is short of room. Plain http has no such thing.
    if (isSecureContext && 'storage' in navigator) navigator.storage.persist().catch(() => false);
    return opened;
  }

  /** The clock runs only while the captain whom it waits for is connected, in a tab that is in view. */
  connect(id: string, viewer: Viewer): MatchConnection {
    const connection = new SavedConnection(this.keeper, id, viewer);
    // It may be one that Home has yet to list. If it is not, Home puts that right.
    hasUnfinished.write(true);
    hasPlayedHere.write(true);
    const followView = (): void => connection.setInView(!document.hidden);
    followView();
    document.addEventListener('visibilitychange', followView);
    connection.onClose(() => document.removeEventListener('visibilitychange', followView));
    connection.onClose(onSavedChange(() => connection.refresh()));
    return connection;
  }

  /** A match as an onlooker knows it. */
  read(id: string): Promise<Result<Reading>> {
    return this.keeper.read(id, 'onlooker', 0);
  }

  /** The unfinished match at the end of this one's rematches, which is opened if need be. */
  playOn(id: string): Promise<Result<string>> {
    return this.keeper.playOn(id);
  }
}
