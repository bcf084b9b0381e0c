/** How often a screen that has no socket asks whether the site's settings have changed. */
export const SITE_POLL_MS = 30_000;
