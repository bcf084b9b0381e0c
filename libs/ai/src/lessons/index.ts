export * from './chase';
export { drawnSector } from './drawn-sector';
export * from './exercises';
export * from './first-match';
export * from './hiding-trial';
export * from './last-ship';
