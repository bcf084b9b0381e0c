export * from './drawing';
export * from './scenes';
export * from './table';
export * from './weapons';
export * from './arbitraries';
export * from './odd-values';
export * from './other-world';
