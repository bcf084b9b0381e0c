export * from './choose-move';
export * from './clear-sector';
export type { Shooter } from './shooter';
