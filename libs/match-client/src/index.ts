// The two forms of a connection have entry points of their own, `/local` and `/remote`, so that a
// program loads the AI, or the socket client, only if it plays that way.
export * from './invitation';
export * from './match-connection';
export * from './narrator/exchanges';
export * from './narrator/moments';
export * from './narrator/rulings';
export * from './narrator/situation';
export type { Deed, Use } from './narrator/uses';
export * from './narrator/volleys';
export * from './pacer';
export * from './saved/saved-connection';
export * from './saved/saved-match';
export * from './series';
export * from './voices/captain-voice';
export * from './voices/onlooker-voice';
export * from './voices/terminal-voice';
export * from './voices/time-left';
