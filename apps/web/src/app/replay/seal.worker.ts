import { audit, type MatchEvent } from '@battleship/engine';

addEventListener('message', ({ data }: MessageEvent<readonly MatchEvent[]>) => {
  postMessage(audit(data));
});
