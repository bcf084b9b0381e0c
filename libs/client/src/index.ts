export { newCommandId } from './command-ids';
export * from './http-client';
export * from './socket-client';
