export * from './http-client';
export * from './socket-client';
