import type { Feature } from '../../play/feature';

export const LAYOUTS: Feature = {};
