import type { Feature } from '../../play/feature';

export const CHALLENGES: Feature = {};
