import { Injectable } from '@angular/core';
import { Subject } from 'rxjs';

/** How the tab's socket, which is loaded late, tells the first screen that its open matches may have changed. */
@Injectable({ providedIn: 'root' })
export class MatchNews {
  readonly changes$ = new Subject<void>();
}
