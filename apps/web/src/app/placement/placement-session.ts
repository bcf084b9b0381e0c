import type { CaptainCommand, Result } from '@battleship/engine';

/** Where a placed fleet goes, if not to the page's match. A lesson provides one. */
export abstract class PlacementSession {
  abstract readonly source: { readonly isServer: boolean };

  abstract send(command: CaptainCommand): Promise<Result<unknown>>;
}
