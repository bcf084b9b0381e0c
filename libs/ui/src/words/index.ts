// This has an entry point of its own, so that code which only puts things into words needs no Angular.
export * from './dates';
export * from './numbers';
export * from './vocabulary';
