import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { normalizePath, type Plugin } from 'vite';
import { viteStaticCopy } from 'vite-plugin-static-copy';
import { PDFJS_DATA, thirdPartyLicences } from './scripts/lib/licences.mjs';
import { markdownPage } from './scripts/lib/markdown-page.mjs';

const fromRoot = (file: string): string => normalizePath(fileURLToPath(new URL(file, import.meta.url)));
const resolve = { alias: { '@': fromRoot('src') } };

// Without these, pdf.js shows scanned pages and unembedded fonts as blank.
const pdfjsData = PDFJS_DATA.map((folder) => ({
  src: fromRoot(`node_modules/pdfjs-dist/${folder}/*`),
  dest: `pdfjs/${folder}`,
}));

// The HEIC decoder is LGPL, so it is shipped as the file it came as, which a user can replace.
const LIBHEIF = 'libheif-js/libheif-wasm/libheif-bundle.mjs';
const libheif = { src: fromRoot(`node_modules/${LIBHEIF}`), dest: 'assets' };
const withoutLibheif = { external: [LIBHEIF], output: { paths: { [LIBHEIF]: './libheif-bundle.mjs' } } };

// The bundled native-reg looks for its addon in the folder above its chunk.
const registryAddon: Plugin = {
  name: 'registry-addon',
  generateBundle() {
    for (const arch of ['x64', 'arm64']) {
      const fileName = `prebuilds/win32-${arch}/node.napi.node`;
      const source = readFileSync(fromRoot(`node_modules/native-reg/${fileName}`));
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
};

// With this hint on its first line, Chromium's code cache also holds the functions that draw the first screen.
const compiledWhole: Plugin = {
  name: 'compiled-whole',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

const licences = thirdPartyLicences(fromRoot('.'));

export default defineConfig({
  main: {
    plugins: [licences.collect(), registryAddon],
    // fflate's ES module declares a `require` of its own, which clashes with the one that the bundler adds.
    resolve: { alias: { ...resolve.alias, fflate: fromRoot('node_modules/fflate/lib/node.cjs') } },
    build: {
      externalizeDeps: false,
      // Less to read at each start. Names stay, so that a stack in the log can be followed.
      minify: true,
      rolldownOptions: {
        output: { minify: { mangle: false, compress: false } },
        input: {
          index: fromRoot('src/main/index.ts'),
          'server-process': fromRoot('src/server/utility-process.ts'),
          'job-process': fromRoot('src/main/job-process.ts'),
          'server-cli': fromRoot('src/server/cli.ts'),
        },
      },
    },
  },
  preload: {
    plugins: [licences.collect()],
    resolve,
    // A sandboxed preload must be CommonJS.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve,
    plugins: [
      react(),
      markdownPage(),
      compiledWhole,
      viteStaticCopy({ targets: [...pdfjsData, libheif] }),
      licences.collect(),
      licences.write(),
    ],
    worker: {
      // So that a worker can load its decoders on demand.
      format: 'es',
      plugins: () => [licences.collect()],
      rolldownOptions: withoutLibheif,
    },
    build: { minify: true, chunkSizeWarningLimit: 1500, assetsInlineLimit: 0 },
  },
});
