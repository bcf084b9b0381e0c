// What needs no schema has an entry point of its own, so that a program can start without zod.
export * from './device';
export * from './class-limits';
export * from './flags';
export * from './links';
export * from './match-file-format';
export * from './meant-for';
export * from './player-search';
export { printable } from './printable';
export * from './rivals';
export * from './setbacks';
export * from './site-limits';
export * from './site-poll';
export * from './tournament-limits';
