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

/** @type {esbuild.BuildOptions} */
const options = {
  entryPoints: { main: 'apps/api/src/main.ts', 'ai-worker': 'apps/api/src/ai/ai-worker.ts' },
  outdir,
  tsconfig: 'apps/api/tsconfig.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  plugins: [decoratorMetadata],
};

if (mode === '--watch') await (await esbuild.context(options)).watch();
else await esbuild.build(options);
