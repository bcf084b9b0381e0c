// The rules as data, refusals, dates and dice. The web app's first screen needs only these, and through
// `index.ts` it would download the whole engine.
export * from './dates';
export type { MatchRequest } from './decide/open-match';
export { SERIES_LENGTHS } from './match/series';
export * from './random';
export * from './refusal';
export * from './rules/presets';
export * from './rules/rules';
export * from './rules/weapons';
export * from './seeded-random';
