import { inWords } from '@battleship/words';
import { audit, type MatchEvent } from '@battleship/engine';

addEventListener('message', ({ data }: MessageEvent<readonly MatchEvent[]>) => {
  postMessage(inWords(audit(data)));
});
