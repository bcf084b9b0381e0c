import { Injectable } from '@angular/core';
import type { OpenMatch } from '@battleship/contracts';
import { Subject } from 'rxjs';

/** Neither an AI nor a hunt's fleet minds waiting, so only a person's wait is called to the player's notice. */
export const keepsSomebodyWaiting = ({ yourTurn, captains, ai, hunt }: OpenMatch): boolean =>
  yourTurn && !hunt && captains.length - ai.length > 1;

/** How the tab's socket, which is loaded late, tells the first screen that its open matches may have changed. */
@Injectable({ providedIn: 'root' })
export class MatchNews {
  readonly changes$ = new Subject<void>();
}
