import type { Feature } from '../../play/feature';

export const BOTS: Feature = {};
