// What a form needs. Through `index.ts` a page would download the decider and the matching.
export * from './setup/settings';
