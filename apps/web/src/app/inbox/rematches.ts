import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import { accept, worded, type Result } from '@battleship/engine';
import { appText } from '@battleship/words';
import { firstValueFrom } from 'rxjs';
import { Account } from '../account/account';
import { PlayerSocket } from '../account/player-socket';
import { latestRematch } from '../match/latest-rematch';

/** Answers an offer of a rematch from outside its match. */
@Injectable({ providedIn: 'root' })
export class Rematches {
  private readonly http = inject(Account).http;
  private readonly socket = inject(PlayerSocket).current;
  private readonly router = inject(Router);

  /** If the offer has just gone, this makes one in return, and leads to the result, which says so. */
  async accept(matchId: string): Promise<Result<unknown>> {
    const socket = this.socket();
    // Sent later, it would start a match that its player had long stopped expecting.
    if (!socket || (await firstValueFrom(socket.state$)) === 'reconnecting')
      return worded('unreachable', appText('dialogsFailed'));
    const reply = await socket.send(matchId, { type: 'rematch' });
    if (!reply.ok) return reply;
    const latest = await latestRematch(this.http, matchId);
    return accept(await this.router.navigate(['/match', latest.ok ? latest.value.id : matchId]));
  }
}
