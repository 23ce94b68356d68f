import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript';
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

// Oxlint runs these several times faster. A rule that its file does not name stays on here.
const oxlint = ts.readConfigFile(`${import.meta.dirname}/.oxlintrc.json`, ts.sys.readFile).config;
const leftToOxlint = Object.fromEntries(
  oxlint.overrides
    .flatMap(({ rules }) => Object.keys(rules))
    .filter((name) => name.startsWith('typescript/'))
    .map((name) => [name.replace('typescript/', '@typescript-eslint/'), 'off']),
);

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
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.node.json', 'tsconfig.web.json'] } },
    rules: {
      ...leftToOxlint,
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
