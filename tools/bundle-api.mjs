// Usage: node tools/bundle-api.mjs OUTPUT_FOLDER [--watch]
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import ts from 'typescript';

const [outdir = '', mode] = process.argv.slice(2);

/** What pictures are lettered in, with the licences. The renderer cannot read the web app's WOFF2 files. */
const FONTS = {
  'Fraunces.ttf': '@expo-google-fonts/fraunces/600SemiBold/Fraunces_600SemiBold.ttf',
  'Fraunces.txt': '@expo-google-fonts/fraunces/LICENSE_FONT',
  'Inter.ttf': '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf',
  'Inter.txt': '@expo-google-fonts/inter/LICENSE_FONT',
  'DejaVuSans.ttf': 'dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
  'DejaVuSans.txt': 'dejavu-fonts-ttf/LICENSE',
};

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
  entryPoints: {
    main: 'apps/api/src/main.ts',
    'ai-worker': 'apps/api/src/play/ai/ai-worker.ts',
    'picture-worker': 'apps/api/src/features/previews/picture-worker.ts',
    'backup-worker': 'apps/api/src/features/backups/backup-worker.ts',
  },
  outdir,
  tsconfig: 'apps/api/tsconfig.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  plugins: [decoratorMetadata],
};

for (const [name, source] of Object.entries(FONTS))
  await cp(join('node_modules', source), join(outdir, 'fonts', name));

await cp('libs/words/src/languages', join(outdir, 'languages'), { recursive: true });

if (mode === '--watch') {
  const context = await esbuild.context({ ...options, plugins: [decoratorMetadata, tellParent] });
  await context.watch();
} else {
  await esbuild.build(options);
}
