export * from './local-match';
export * from './referee';
