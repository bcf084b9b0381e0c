export * from './plain';
export * from './solve/solve';
