import { dirname } from 'node:path';

/** Each package with a binary: how its loader says that there is none, and its script that compiles one. */
const NATIVES = [
  { name: 'sqlite3', missing: 'Could not locate the bindings file', compile: 'rebuild' },
  { name: 'argon2', missing: 'No native build was found', compile: 'install' },
];

function scriptOf(name: string, script: string): string {
  return `npm run ${script} --prefix "${dirname(require.resolve(`${name}/package.json`))}"`;
}

function loads(name: string): boolean {
  try {
    module.require(name);
    return true;
  } catch {
    return false;
  }
}

/** Why a command failed, for the one line that it prints. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const absent = NATIVES.find(({ missing }) => error.message.startsWith(missing));
  if (absent) {
    return `${absent.name} has no binary, as npm held its install script back. Run: ${scriptOf(absent.name, 'install')}`;
  }
  // The system's own words may name only a library, and not the package that needs it.
  const isUnloadable = 'code' in error && error.code === 'ERR_DLOPEN_FAILED';
  const unfit = isUnloadable ? NATIVES.find(({ name }) => !loads(name)) : undefined;
  return unfit
    ? `${unfit.name}’s binary does not load on this machine. To compile it, with a C++ compiler, make and Python, run: ${scriptOf(unfit.name, unfit.compile)}`
    : error.message;
}
