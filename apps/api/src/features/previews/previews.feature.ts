import type { Feature } from '../../play/feature';

export const PREVIEWS: Feature = {};
