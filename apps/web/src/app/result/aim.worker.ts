import { reviewAim } from '@battleship/ai';
import type { MatchEvent } from '@battleship/engine';

addEventListener('message', ({ data }: MessageEvent<readonly MatchEvent[]>) => {
  postMessage(reviewAim(data));
});
