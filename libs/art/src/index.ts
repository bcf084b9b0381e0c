export * from './drawing';
export * from './faces';
export * from './flags';
export * from './silhouettes';
