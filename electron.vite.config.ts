import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { normalizePath } from 'vite';
import { viteStaticCopy } from 'vite-plugin-static-copy';

const fromRoot = (file: string): string => normalizePath(fileURLToPath(new URL(file, import.meta.url)));
const resolve = { alias: { '@': fromRoot('src') } };

// Without these, pdf.js shows scanned pages and unembedded fonts as blank.
const pdfjsData = ['wasm', 'standard_fonts', 'cmaps', 'iccs'].map((folder) => ({
  src: fromRoot(`node_modules/pdfjs-dist/${folder}/*`),
  dest: `pdfjs/${folder}`,
}));

// The LGPL has to travel with the HEIC decoder.
const heicLicence = {
  src: fromRoot('node_modules/libheif-js/libheif-wasm/LICENSE'),
  dest: 'licences/libheif',
};

export default defineConfig({
  main: {
    // fflate's ES module declares a `require` of its own, which clashes with the one that the bundler adds.
    resolve: { alias: { ...resolve.alias, fflate: fromRoot('node_modules/fflate/lib/node.cjs') } },
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: fromRoot('src/main/index.ts'),
          'server-process': fromRoot('src/server/utility-process.ts'),
          'job-process': fromRoot('src/main/jobs/job-process.ts'),
          'server-cli': fromRoot('src/server/cli.ts'),
        },
      },
    },
  },
  preload: {
    resolve,
    // A sandboxed preload must be CommonJS.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    resolve,
    plugins: [react(), viteStaticCopy({ targets: [...pdfjsData, heicLicence] })],
    // So that a worker can load its decoders on demand.
    worker: { format: 'es' },
    build: { minify: true, chunkSizeWarningLimit: 1500, assetsInlineLimit: 0 },
  },
});
