// A lint rule that keeps imports pointing down, so that no two folders can depend on each other.
import path from 'node:path';

const FILES = '*';

/**
 * For each folder, its floors from the top. An import may stay within one name, or reach any floor below.
 * Names on one floor may not import each other. `*` stands for the folder's own files that are not named.
 * @type {Record<string, string[]>}
 */
const FLOORS = {
  src: ['main preload renderer server', 'pdf sqlite', 'shared'],
  'src/main': [
    FILES,
    'ipc platform',
    'diagnosis',
    'background site',
    'books',
    'spreadsheets',
    'papers',
    'data',
    'accounts',
    'backend',
    'settings',
    'storage tasks',
  ],
  'src/main/background': [FILES, 'notifications'],
  'src/main/books': [FILES, 'assets own-papers reading'],
  'src/main/data': [FILES, 'reads writes'],
  'src/main/papers': [FILES, 'backup', 'archive', 'documents making'],
  'src/main/settings': [FILES, 'policy'],
  'src/main/spreadsheets': [FILES, 'exports', 'jobs product-import', 'reading writing'],
  'src/renderer': [FILES, 'app', 'features', 'ui', 'lib'],
  'src/renderer/app': [FILES, 'pages shell'],
  'src/renderer/features': ['books selling', 'orders', 'buying', 'account', 'papers', 'practice'],
  'src/renderer/features/account': ['profile sign-in', 'activity addresses notifications servers settings'],
  'src/renderer/features/books': ['assets audit own-papers purchases', FILES],
  'src/renderer/features/buying': [
    'cart shopping-list shops',
    'catalogue comparison negotiation',
    'checkout',
    'mapping',
    FILES,
  ],
  'src/renderer/features/orders': [
    'dashboard outbox',
    'overview',
    'changes complaints handover payment reviews',
    FILES,
  ],
  'src/renderer/features/papers': ['site', 'archive', 'documents exports sheets', 'printing', FILES],
  'src/renderer/features/selling': [
    'dashboard inbox my-shop orders product-import products',
    'receivables sales wallet',
    FILES,
  ],
  'src/renderer/lib': ['files', FILES],
  'src/shared': ['bridge', 'api sheets', FILES, 'domain'],
  'src/shared/api': [FILES, 'shapes', 'answers inputs keys operation'],
  'src/shared/domain': ['books selling', 'orders', 'account buying', FILES],
};

/** Imports that point down and are still wrong. */
const WALLS = [
  {
    from: 'src/server/',
    to: 'src/shared/api/',
    why: "The server writes the wire's shapes itself, so that it cannot share a mistake with the client.",
  },
  { from: 'tests/backends/', to: 'src/', why: 'The independent backends share no code with the app.' },
  { from: 'src/renderer/', to: 'src/pdf/', why: 'The window has no Node.' },
  { from: 'src/renderer/', to: 'src/sqlite/', why: 'The window has no Node.' },
];

const ROOT = path.resolve(import.meta.dirname, '../..');
const CONFIG = 'scripts/lib/import-direction.mjs';

/**
 * The name that a path goes by in a folder's floors.
 * @param {string[]} floors
 * @param {string[]} rest The path from that folder on.
 */
function nameIn(floors, [first = '', ...deeper]) {
  if (deeper.length > 0) return first;
  const file = first.replace(/\..*/, '');
  return floorOf(floors, file) === -1 ? FILES : file;
}

/** @type {(floors: string[], name: string) => number} */
const floorOf = (floors, name) => floors.findIndex((floor) => floor.split(' ').includes(name));

/**
 * Why one file may not import another, or null. Both paths are from the project's root.
 * @param {string} from
 * @param {string} to
 * @returns {string | null}
 */
function objection(from, to) {
  const wall = WALLS.find((each) => from.startsWith(each.from) && to.startsWith(each.to));
  if (wall) return wall.why;
  if (!from.startsWith('src/') || !to.startsWith('src/')) return null;
  const [source, target] = [from.split('/'), to.split('/')];
  const depth = source.findIndex((part, index) => part !== target[index]);
  const folder = source.slice(0, depth).join('/');
  // The practice marketplace has one folder for each area of a backend, and they share its tables.
  if (folder.startsWith('src/server')) return null;
  const floors = FLOORS[folder] ?? [];
  const [above, below] = [nameIn(floors, source.slice(depth)), nameIn(floors, target.slice(depth))];
  const areFiles = source.length === depth + 1 && target.length === depth + 1;
  const [upper, lower] = [floorOf(floors, above), floorOf(floors, below)];
  if (areFiles && upper === lower) return null;
  if (upper === -1 || lower === -1)
    return `Give ${folder}/${upper === -1 ? above : below} a floor in ${CONFIG}.`;
  return upper < lower
    ? null
    : `In ${folder}, ${above} may import only the floors below it, and not ${below}.`;
}

/** @typedef {{ source?: { value?: unknown } | null }} ImportNode */

const rule = {
  /** @param {{ filename: string, report: (problem: { node: ImportNode, message: string }) => void }} context */
  create(context) {
    /** @type {(file: string) => string} */
    const fromRoot = (file) => path.relative(ROOT, file).replaceAll(path.sep, '/');
    /** @param {ImportNode} node */
    function check(node) {
      const name = node.source?.value;
      if (typeof name !== 'string' || !/^(\.|@\/)/.test(name)) return;
      const file = name.startsWith('@/')
        ? path.join(ROOT, 'src', name.slice(2))
        : path.resolve(path.dirname(context.filename), name);
      const message = objection(fromRoot(context.filename), fromRoot(file));
      if (message !== null) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};

export default { meta: { name: 'layout' }, rules: { 'import-direction': rule } };
