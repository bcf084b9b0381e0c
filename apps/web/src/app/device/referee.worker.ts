import '../replay/jitless';
import { MatchKeeper } from '@battleship/match-client/keeper';
import { type Language, takeLanguageFrom } from '@battleship/words';
import { expose } from 'comlink';
import { secureRandom } from '../secure-random';
import { indexedStore } from './indexed-store';

const speak = (language: Language): void => takeLanguageFrom(() => language);

expose(Object.assign(new MatchKeeper(indexedStore, secureRandom), { speak }));
