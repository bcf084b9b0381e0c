export * from './drawing';
export * from './faces';
export * from './flags';
export * from './sides';
export * from './silhouettes';
