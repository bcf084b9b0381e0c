import type { MatchEvent } from '@battleship/engine';
import { inLanguage } from '@battleship/words';
import { readLanguage } from '@battleship/words/files';
import { Resvg } from '@resvg/resvg-js';
import { workerData } from 'piscina';
import { lowerThread } from '../../play/ai/lower-thread';
import { FONT_FILES } from './drawing/lettering';
import { drawGame } from './drawing/game-card';
import { drawHunt, drawSecretHunt } from './drawing/hunt-card';
import { drawInvitation } from './drawing/invitation-card';
import { drawMatch } from './drawing/match-card';
import { drawTournament } from './drawing/tournament-card';
import type { Subject } from './subject';

if (typeof workerData === 'number') lowerThread(workerData);

export interface PictureRequest {
  readonly subject: Subject;
  readonly events: readonly MatchEvent[];
  /** Its code. */
  readonly language: string;
}

function svgOf({ subject, events }: PictureRequest): string {
  switch (subject.kind) {
    case 'game':
    case 'daily':
    case 'solitaire':
      return drawGame();
    case 'secret-hunt':
      return drawSecretHunt();
    case 'hunt':
      return drawHunt(subject, events);
    case 'match':
      return drawMatch(subject, events);
    case 'invitation':
      return drawInvitation(subject);
    case 'tournament':
      return drawTournament(subject);
  }
}

/** It has a thread of its own, as resvg's `renderAsync` would leave the PNG to be encoded on the event loop. */
export function drawPicture(request: PictureRequest): Uint8Array {
  const font = { loadSystemFonts: false, fontFiles: FONT_FILES };
  const svg = inLanguage(readLanguage(request.language), () => svgOf(request));
  return new Resvg(svg, { font, logLevel: 'off' }).render().asPng();
}
