import { run } from './run.mjs';

/** Builds what is stale. Nx restores the rest from its cache. */
export function build() {
  run('nx', ['run-many', '--targets=build', '--output-style=static']);
}
