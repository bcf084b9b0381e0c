export * from './local-match';
export * from './recall';
export * from './referee';
