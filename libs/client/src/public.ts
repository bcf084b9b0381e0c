// What the installed package offers as `battleship/client`. Each release records these names, and
// they must keep working from then on.
export { HttpClient, type ClientOptions, type Download } from './http-client';
export { persistently } from './persistently';
export { SocketClient, type ConnectionState, type TournamentMatch } from './socket-client';

export type {
  Challenge,
  InboxItem,
  NewChallenge,
  NewMatch,
  Pairing,
  Player,
  TournamentDetails,
  TournamentStanding,
} from '@battleship/contracts';
export {
  AI_LEVELS,
  checkWeapon,
  dealLayout,
  hasWeapons,
  neighbours,
  reachOf,
  shuffled,
} from '@battleship/engine';
export type {
  AiLevel,
  Armament,
  Captain,
  CaptainCommand,
  Fire,
  Layout,
  Match,
  MatchEvent,
  MatchLog,
  Result,
  Rules,
  Seat,
  Sector,
  Sounding,
  Square,
  Turn,
  Weapon,
  WeaponAim,
} from '@battleship/engine';
