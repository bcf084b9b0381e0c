import type { Feature } from '../../play/feature';

export const LOBBY: Feature = {};
