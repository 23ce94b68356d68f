import path from 'node:path';
import { z } from 'zod';
import { FailureError } from '@/shared/bridge/results';
import { DOCUMENT_KINDS } from '@/shared/domain/order-documents';
import { PAPER_NAMES } from '@/shared/domain/paper';
import { DEFAULT_TAX_PERCENT } from '@/shared/domain/tax';
import { normaliseServerUrl } from './server-url';

const serverUrl = z.string().transform(normaliseServerUrl).pipe(z.string());

const settingsSchema = z.object({
  /** Null means the practice marketplace alone. */
  backendUrl: serverUrl.nullable(),
  /** The front end that the backend knows; by default its own origin. */
  frontendOrigin: serverUrl.transform((url) => new URL(url).origin).nullable(),
  /** Where images and uploads are; by default `/static` on the backend. */
  staticBaseUrl: serverUrl.nullable(),
  /** The page on which schools map their carts to the RKAS. Its query is kept. */
  mappingUrl: z
    .string()
    .refine((url) => normaliseServerUrl(url) !== null)
    .nullable(),
  taxPercent: z.int().min(0).max(100),
  signIn: z.enum(['cookie', 'token']),
  sellerRoutes: z.enum(['apiv1', 'reference']),
  documentNames: z.partialRecord(z.enum(DOCUMENT_KINDS), z.string().min(1)),
  welcomeRead: z.boolean(),
  keepInTray: z.boolean(),
  paper: z.enum(PAPER_NAMES),
  printer: z.string().nullable(),
  /** Null means the default, under the user's documents. */
  archiveFolder: z
    .string()
    .refine((folder) => path.isAbsolute(folder))
    .nullable(),
});

export type Settings = z.output<typeof settingsSchema>;
export type ServerSettings = Omit<
  Settings,
  'backendUrl' | 'welcomeRead' | 'keepInTray' | 'paper' | 'printer' | 'archiveFolder'
>;

export const DEFAULT_SETTINGS: Settings = {
  backendUrl: null,
  frontendOrigin: null,
  staticBaseUrl: null,
  mappingUrl: null,
  taxPercent: DEFAULT_TAX_PERCENT,
  signIn: 'cookie',
  sellerRoutes: 'apiv1',
  documentNames: {},
  welcomeRead: false,
  keepInTray: true,
  paper: 'A4',
  printer: null,
  archiveFolder: null,
};

/** Values are checked when they are resolved, so that a typing mistake is named instead of discarded. */
export const SETTINGS_FORMAT = { version: 1, schema: z.record(z.string(), z.unknown()) };

/** Weakest first. */
const LAYERS = ['user', 'arguments', 'policy'] as const;
export type SettingsLayers = Record<(typeof LAYERS)[number], Record<string, unknown>>;

const LAYER_NAMES = { user: 'settings.json', arguments: 'argumen aplikasi', policy: 'kebijakan komputer' };

/**
 * The one place settings resolve: defaults, then the user's, then arguments, then policy. A bad value stops
 * the start, since going on could mean working against the wrong server.
 */
export function resolveSettings(layers: SettingsLayers): Settings {
  const merged: Record<string, unknown> = {
    ...DEFAULT_SETTINGS,
    ...layers.user,
    ...layers.arguments,
    ...layers.policy,
  };
  const parsed = settingsSchema.safeParse(merged);
  if (parsed.success) return parsed.data;

  const key = String(parsed.error.issues[0]?.path[0]);
  const layer = LAYERS.findLast((name) => key in layers[name]) ?? 'user';
  const value = JSON.stringify(merged[key]);
  const message = /Url$|Origin$/.test(key)
    ? `Alamat server ${value} pada ${LAYER_NAMES[layer]} tidak dapat dipakai. Tulis alamat lengkap yang diawali https://. Alamat http:// hanya untuk komputer ini atau jaringan lokal.`
    : `Nilai ${value} untuk ${key} pada ${LAYER_NAMES[layer]} tidak dikenal.`;
  throw new FailureError({ kind: 'invalid', message });
}
