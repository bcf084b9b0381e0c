import '../replay/jitless';
import { MatchKeeper } from '@battleship/match-client/keeper';
import { expose } from 'comlink';
import { secureRandom } from '../secure-random';
import { indexedStore } from './indexed-store';

expose(new MatchKeeper(indexedStore, secureRandom));
