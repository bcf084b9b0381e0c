import { run } from './run.mjs';

/**
 * Builds what is stale. Nx restores the rest from its cache.
 * @param {string[]} projects all of them, if none is named
 */
export function build(...projects) {
  const only = projects.length > 0 ? [`--projects=${projects.join()}`] : [];
  run('nx', ['run-many', '--targets=build', ...only, '--output-style=static']);
}
