import type { Result, Viewer } from '@battleship/engine';
import type { MatchConnection } from '@battleship/match-client';

/** Where a page's match is played, and all that differs with that. A server, unless one is provided. */
export abstract class MatchSource {
  /**
   * A server knows who plays, so its match needs a sign-in, may count, and has what a server keeps:
   * links to share, reports, profiles and layouts.
   */
  abstract readonly isServer: boolean;

  /** Without a viewer, it is seen as whoever plays here would see it. */
  abstract connect(id: string, viewer?: Viewer): MatchConnection;

  abstract pageOf(id: string): string;

  abstract replayOf(id: string): string;

  /** From an old result, the id of the latest match in its chain of rematches. */
  abstract playOn(from: {
    id: string;
    rematchId: string;
    isAgainstAi: boolean;
  }): Promise<Result<string>>;
}
