export * from './decide/commands';
export * from './log/events';
export * from './plain';
export { evolve, replay } from './state/evolve';
export * from './state/tournament';
