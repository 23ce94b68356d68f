import path from 'node:path';
import { root } from './run.mjs';

const ENTRIES = ['cli', 'client-child', 'server-child'];

/**
 * Bundles the soak's programs with their libraries, so that a killed one is back quickly.
 * @param {string} outDir
 */
export async function bundleSoak(outDir) {
  const { build } = await import('vite');
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: { '@': path.join(root, 'src'), fflate: path.join(root, 'node_modules/fflate/lib/node.cjs') },
    },
    plugins: [
      {
        // electron-store imports Electron, but needs nothing of it when it is given a folder.
        name: 'no-electron',
        enforce: 'pre',
        resolveId: (id) => (id === 'electron' ? '\0electron' : null),
        load: (id) => (id === '\0electron' ? 'export default {};' : null),
      },
    ],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      target: 'node22',
      rolldownOptions: {
        input: Object.fromEntries(ENTRIES.map((name) => [name, path.join(root, `tests/soak/${name}.ts`)])),
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
}
