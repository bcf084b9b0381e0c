// Usage: node tools/bundle-api.mjs OUTPUT_FOLDER [--watch]
import { readFile } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import ts from 'typescript';

const [outdir, mode] = process.argv.slice(2);

/**
 * Nest injects by the parameter types that TypeScript records, which esbuild cannot emit.
 * @type {esbuild.Plugin}
 */
const decoratorMetadata = {
  name: 'decorator-metadata',
  setup(build) {
    const compilerOptions = {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      experimentalDecorators: true,
      emitDecoratorMetadata: true,
      inlineSourceMap: true,
    };
    build.onLoad({ filter: /apps[\\/]api[\\/].*\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      return {
        contents: ts.transpileModule(source, { compilerOptions, fileName: path }).outputText,
      };
    });
  },
};

/**
 * Tells the process that forked this one, if any did, of each bundle that is ready to run.
 * @type {esbuild.Plugin}
 */
const tellParent = {
  name: 'tell-parent',
  setup(build) {
    build.onEnd(({ errors }) => {
      if (errors.length === 0) process.send?.('built');
    });
  },
};

/** @type {esbuild.BuildOptions} */
const options = {
  entryPoints: { main: 'apps/api/src/main.ts', 'ai-worker': 'apps/api/src/play/ai/ai-worker.ts' },
  outdir,
  tsconfig: 'apps/api/tsconfig.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  plugins: [decoratorMetadata],
};

if (mode === '--watch') {
  const context = await esbuild.context({ ...options, plugins: [decoratorMetadata, tellParent] });
  await context.watch();
} else {
  await esbuild.build(options);
}
