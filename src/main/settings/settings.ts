import path from 'node:path';
import { z } from 'zod';
import { preferences } from '@/shared/bridge/preferences';
import {
  DEFAULT_SERVER_SETTINGS,
  LAN_PROBLEM,
  serverSettings,
  type ServerSettings,
} from '@/shared/bridge/server-settings';
import { normaliseServerUrl } from '@/shared/domain/account/server-url';
import { failureError } from '@/shared/results';
import type { Policy } from './policy/policy';

const appSettings = preferences.extend({
  welcomeRead: z.boolean(),
  printer: z.string().nullable(),
  /** Null means the default, under the user's documents. */
  archiveFolder: z
    .string()
    .refine((folder) => path.isAbsolute(folder))
    .nullable(),
  /** Kept by the app: each folder that has held the archive, with what tells it from an empty stand-in. */
  knownArchives: z.record(z.string(), z.string()),
  /** Those added in the app. Each is checked as it is resolved. */
  servers: z.array(z.looseObject({ backendUrl: z.string() })),
  /** Kept so that a training room's papers are found, and marked as practice, while it is out of reach. */
  practiceServers: z.array(z.string()),
});
export type AppSettings = z.output<typeof appSettings>;

const DEFAULT_APP_SETTINGS: AppSettings = {
  theme: 'system',
  textSize: 'normal',
  paper: 'A4',
  keepInTray: true,
  startAtLogin: false,
  welcomeRead: false,
  printer: null,
  archiveFolder: null,
  knownArchives: {},
  servers: [],
  practiceServers: [],
};

export interface Settings extends AppSettings {
  /** The backend that `backendUrl` names, which the app opens on and the user cannot remove. */
  pinned: ServerSettings | null;
  added: ServerSettings[];
  allowPractice: boolean;
}

/** Values are checked when they are resolved, so that a typing mistake is named instead of discarded. */
export const SETTINGS_FORMAT = { version: 1, schema: z.record(z.string(), z.unknown()) };

type Layer = Record<string, unknown>;
/** A later layer overrides an earlier one. */
const LAYERS = ['user', 'arguments', 'policy'] as const;
type SettingsLayers = Record<(typeof LAYERS)[number], Layer>;

const LAYER_NAMES = { user: 'settings.json', arguments: 'argumen aplikasi', policy: 'kebijakan komputer' };
const HOW_TO_ALLOW =
  'Jika ini server ruang pelatihan, tambahkan --allow-lan-http, atau tambahkan servernya lewat Pengaturan.';

/** A bad value stops the start, since going on could mean working against the wrong server. */
function resolve<Value>(schema: z.ZodType<Value>, defaults: object, layers: Partial<SettingsLayers>): Value {
  const merged: Layer = { ...defaults, ...layers.user, ...layers.arguments, ...layers.policy };
  const parsed = schema.safeParse(merged);
  if (parsed.success) return parsed.data;

  const { path: [name] = [], message: problem = '' } = parsed.error.issues[0] ?? {};
  const key = String(name);
  const layer = LAYER_NAMES[LAYERS.findLast((each) => key in (layers[each] ?? {})) ?? 'user'];
  const value = JSON.stringify(merged[key]);
  const message = /Url$|Origin$/.test(key)
    ? `Alamat server ${value} pada ${layer} tidak dapat dipakai. ${problem} ${problem === LAN_PROBLEM ? HOW_TO_ALLOW : ''}`.trim()
    : `Nilai ${value} untuk ${key} pada ${layer} tidak dikenal.`;
  throw failureError('invalid', message);
}

/** The one place settings resolve: defaults, then the user's, then arguments, then policy. */
export function resolveSettings(user: Layer, args: Layer, policy: Policy | null): Settings {
  const layers = { user, arguments: args, policy: policy?.settings ?? {} };
  const app = {
    ...resolve(appSettings, DEFAULT_APP_SETTINGS, layers),
    allowPractice: policy?.allowPractice ?? true,
  };
  if (policy?.lockServers)
    return {
      ...app,
      pinned: resolve(serverSettings, DEFAULT_SERVER_SETTINGS, { policy: layers.policy }),
      added: [],
    };

  const pinnedUrl =
    LAYERS.map((name) => layers[name].backendUrl).findLast((url) => url !== undefined) ?? null;
  const isPinned = ({ backendUrl }: Layer): boolean => isSameServer(backendUrl, pinnedUrl);
  // What a layer says of another backend, such as its sign-in page, must not rub off on the pinned one.
  const ifPinned = (layer: Layer): Layer => (layer.backendUrl == null || isPinned(layer) ? layer : {});
  // Resolved even without an address, so that a typing mistake in the other keys is still named.
  const standIn = pinnedUrl === null && { backendUrl: 'https://none.invalid' };
  const pinned = resolve(serverSettings, DEFAULT_SERVER_SETTINGS, {
    // What the user changed about the pinned backend is among the added ones, and yields to the stronger layers.
    user: { ...ifPinned(user), ...app.servers.find(isPinned) },
    arguments: ifPinned(args),
    policy: standIn || layers.policy,
  });
  return {
    ...app,
    pinned: standIn ? null : pinned,
    added: app.servers
      .filter((server) => !isPinned(server))
      .map((server) => resolve(serverSettings, DEFAULT_SERVER_SETTINGS, { user: server })),
  };
}

export function isSameServer(one: unknown, other: unknown): boolean {
  const key = (url: unknown): unknown => (typeof url === 'string' ? (normaliseServerUrl(url) ?? url) : url);
  return key(one) === key(other);
}
