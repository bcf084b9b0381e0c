import type { MatchEvent } from '@battleship/engine';
import { inLanguage, previewText } from '@battleship/words';
import { readLanguage } from '@battleship/words/files';
import { Resvg } from '@resvg/resvg-js';
import { workerData } from 'piscina';
import { lowerThread } from '../../play/ai/lower-thread';
import { FONT_FILES, legible } from './drawing/lettering';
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
  readonly siteName: string | null;
}

function svgOf({ subject, events, siteName }: PictureRequest): string {
  const brand = legible(siteName ?? '', previewText('game'));
  switch (subject.kind) {
    case 'game':
    case 'daily':
    case 'solitaire':
      return drawGame(brand);
    case 'secret-hunt':
      return drawSecretHunt(brand);
    case 'hunt':
      return drawHunt(subject, events, brand);
    case 'match':
      return drawMatch(subject, events, brand);
    case 'invitation':
      return drawInvitation(subject, brand);
    case 'tournament':
      return drawTournament(subject, brand);
  }
}

/** It has a thread of its own, as resvg's `renderAsync` would leave the PNG to be encoded on the event loop. */
export function drawPicture(request: PictureRequest): Uint8Array {
  const font = { loadSystemFonts: false, fontFiles: FONT_FILES };
  const svg = inLanguage(readLanguage(request.language), () => svgOf(request));
  return new Resvg(svg, { font, logLevel: 'off' }).render().asPng();
}
