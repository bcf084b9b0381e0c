export { audit } from './audit/audit';
export * from './dates';
export { movesTakenOver, openBranch, type BranchRequest } from './decide/branch';
export * from './decide/commands';
export { awaitedIn, reminderLead, trueDeadline, type Wait } from './decide/deadlines';
export { advance, decide } from './decide/decide';
export { checkRoomIsOpen, NOT_A_CAPTAIN } from './decide/guards';
export { dueTime, offerLapsesAt, waitsForEver } from './decide/lapses';
export { checkSeatIsFree } from './decide/lobby';
export * from './decide/open-hunt';
export {
  openMatch,
  openPairing,
  rulesFor,
  type MatchRequest,
  type PairingRequest,
} from './decide/open-match';
export { takesOrders } from './decide/orders';
export { isEmptyRoom } from './decide/party';
export { openRematch, type Successor } from './decide/rematch';
export { canHandOver } from './decide/requests';
export { isRewindTarget } from './decide/rewind';
export { aiToMove, isAttended, nextTick, TIMEOUTS_TO_FORFEIT } from './decide/schedule';
export { checkArmed, checkWeapon } from './decide/weapons';
export { checkSidesCanPlay } from './decide/sides';
export * from './geometry/chart';
export { LETTERINGS, type Lettering } from './geometry/lettering';
export * from './geometry/ocean';
export * from './geometry/reach';
export * from './geometry/square';
export * from './geometry/typed-square';
export * from './layout/check-layout';
export { dealLayout, fleetFits, sampleLayout, type PlacementPool } from './layout/deal';
export * from './layout/placement';
export { sealOf } from './layout/seal';
export * from './log/events';
export * from './log/match-log';
export * from './log/moves';
export * from './log/positions';
export * from './log/redact';
export * from './log/timeline';
export type { Armament } from './match/arsenal';
export * from './match/captain';
export * from './match/duel-result';
export * from './match/evolve';
export * from './match/hunt';
export * from './match/match';
export * from './match/remembered';
export { wasFormer, type SeatRequest } from './match/seating';
export * from './match/sector';
export * from './match/series';
export * from './match/ship';
export {
  SIDE_COUNTS,
  SIDES,
  type Lineup,
  type Placing,
  type Side,
  type SideCount,
} from './match/sides';
export * from './match/suggestions';
export * from './random';
export * from './refusal';
export * from './rules/check-rules';
export * from './rules/ladders';
export * from './rules/policy';
export * from './rules/presets';
export * from './rules/rules';
export * from './rules/weapons';
export * from './seeded-random';
