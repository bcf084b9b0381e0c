export * from './accounts';
export * from './events';
export * from './health';
export * from './matches';
export * from './messages';
export * from './parse';
export * from './text';
export * from './values';
