// What a form needs. Through `index.ts` a page would download the decider and the matching.
export * from './setup/settings';
export { estimateMinutes } from './setup/estimate';
export { obstacleFor } from './setup/obstacle';
