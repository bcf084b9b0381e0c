import type { Display } from '../display/display';
import type { SeatedMatch } from './seated-match';

/** Where matches come from: this process, or a server. */
export interface MatchSource {
  /** Takes the player through whatever screens it needs, and gives the match that they choose. */
  choose(display: Display): Promise<SeatedMatch>;
  /** The match that follows the last one, once its rematch has been agreed. */
  rematch(): SeatedMatch | Promise<SeatedMatch>;
  /** Closes whatever is open, and gives anything that is worth reading after the screens have gone. */
  close(): string[];
}
