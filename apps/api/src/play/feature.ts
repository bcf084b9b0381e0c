import type { Type } from '@nestjs/common';
import type { Tables } from '../ground/storage/schema';
import type { PlayerDataKeeper } from '../identity/players/player-data';
import type { Recording } from './commands/recorder';
import type { ReadModelCheck } from './read-models/read-model-check';

/**
 * All that one part of the server adds to the rest. A lower floor never imports a feature: it is handed
 * these by the roof. Work that follows a commit is registered by the module, with `Tasks`.
 */
export interface Feature extends Tables, Recording {
  /** Its routes, messages and services. */
  readonly module?: Type;
  /** How `verify` checks what its projections have written. */
  readonly checks?: readonly ReadModelCheck[];
  readonly playerData?: PlayerDataKeeper;
}
