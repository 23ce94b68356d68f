import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Folder → the other top-level folders it may import. */
const MAY_IMPORT = {
  shared: [],
  sqlite: [],
  pdf: ['shared'],
  preload: ['shared'],
  renderer: ['shared'],
  main: ['shared', 'sqlite', 'pdf'],
  server: ['shared', 'sqlite', 'pdf'],
};

const zones = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
    target: `src/${folder}`,
    from: 'src',
    except: [folder, ...allowed],
  })),
  { target: 'src/renderer/features', from: 'src/renderer/app' },
  { target: ['src/renderer/ui', 'src/renderer/lib'], from: ['src/renderer/app', 'src/renderer/features'] },
  {
    target: 'src/server',
    from: 'src/shared/api',
    message: "The server writes the wire's shapes itself, so it cannot share a mistake with the client.",
  },
  {
    target: 'tests/backends',
    from: 'src',
    message: 'The independent backends share no code or schema with the app.',
  },
];

const electron = {
  group: ['electron', 'electron-*'],
  message: 'Only main/index, ipc and platform use Electron.',
};
const node = { group: ['node:*'], message: 'This code also runs where there is no Node.' };
const rawIpc = {
  group: ['electron'],
  importNames: ['ipcMain', 'ipcRenderer', 'contextBridge'],
  message: 'Add a channel to the bridge contract instead.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'tsconfig.base.json' })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    // Oxlint has the type-aware part of this set, and runs it several times faster.
    extends: [tseslint.configs.strict],
    rules: {
      ...forbid(electron),
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['src/shared/**', 'src/renderer/**/*.{ts,tsx}'], rules: forbid(electron, node) },
  { files: ['src/main/index.ts', 'src/main/{ipc,platform}/**'], rules: forbid(rawIpc) },
  { files: ['src/main/ipc/gate.ts', 'src/preload/**'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: ['src/renderer/**/*.{ts,tsx}'],
    rules: {
      // Native dialogs leave inputs dead on Windows; the network and storage belong to main.
      'no-restricted-globals': ['error', 'alert', 'confirm', 'prompt', 'fetch', 'localStorage'],
      'no-restricted-properties': ['error', { property: 'siplah', message: 'Go through lib/bridge.' }],
    },
  },
  { files: ['src/renderer/lib/bridge.ts'], rules: { 'no-restricted-properties': 'off' } },
);
