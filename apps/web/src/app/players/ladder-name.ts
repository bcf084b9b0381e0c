import type { Ladder } from '@battleship/engine';
import { playersText } from '@battleship/words/players';

export const ladderName = (ladder: Ladder): string => playersText(`ladder.${ladder}`);
