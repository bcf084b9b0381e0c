// TypeScript leaves path aliases as they are in the declarations that it emits, and no other project
// has ours. So the files that an entry point needs are written with relative paths between them.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** @param {ts.Diagnostic} diagnostic */
function fail({ file, messageText }) {
  throw new Error(`${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
}

/**
 * @param {ts.Program} program
 * @param {string} file
 */
function declarationsOf(program, file) {
  let text = readFileSync(file, 'utf8');
  const source = program.getSourceFile(file);
  program.emit(source, (_, emitted) => (text = emitted)).diagnostics.forEach(fail);
  return text;
}

/**
 * Writes `index.d.ts`, and below `types` every file that it imports but those of the package's dependencies.
 * @param {string} entry
 * @param {string} tsconfig
 * @param {string} outdir
 */
export function writeDeclarations(entry, tsconfig, outdir) {
  const emitting = { noEmit: false, declaration: true, emitDeclarationOnly: true, noCheck: true };
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: fail };
  const { options = {} } = ts.getParsedCommandLineOfConfigFile(tsconfig, emitting, host) ?? {};
  const program = ts.createProgram([resolve(entry)], options);
  /** By source file, its place in the output. It grows as it is gone through. */
  const places = new Map([[resolve(entry), 'index']]);

  /**
   * `null` for what is installed along with the package.
   * @param {string} specifier
   * @param {string} importer
   */
  function placeOf(specifier, importer) {
    const { resolvedModule } = ts.resolveModuleName(specifier, importer, options, ts.sys);
    if (!resolvedModule) throw new Error(`${importer} imports ${specifier}, which is not there.`);
    const { resolvedFileName: file, packageId, isExternalLibraryImport } = resolvedModule;
    let path = relative('libs', file).replaceAll(sep, '/');
    if (isExternalLibraryImport && packageId) {
      const { name, subModuleName } = packageId;
      if (name in dependencies) return null;
      cpSync(join('node_modules', name, 'LICENSE'), join(outdir, 'types', name, 'LICENSE'));
      path = posix.join(name, subModuleName);
    }
    const place = posix.join('types', path.replace(/(\.d)?\.ts$/, ''));
    places.set(resolve(file), place);
    return place;
  }

  for (const [file, place] of places) {
    let text = declarationsOf(program, file);
    for (const { fileName, pos } of ts.preProcessFile(text).importedFiles.reverse()) {
      const target = placeOf(fileName, file);
      if (target === null) continue;
      const path = posix.relative(posix.dirname(place), target).replace(/^(?!\.)/, './');
      // The position is that of the opening quote.
      text = `${text.slice(0, pos + 1)}${path}.js${text.slice(pos + 1 + fileName.length)}`;
    }
    const output = join(outdir, `${place}.d.ts`);
    mkdirSync(dirname(output), { recursive: true });
    writeFileSync(output, text);
  }
}
