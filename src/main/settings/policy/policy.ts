// What a technician can set for every user of a PC. A key that is set is also locked.
import path from 'node:path';
import { z } from 'zod';
import { isRecord } from '@/shared/api/answers';
import {
  DEFAULT_SERVER_SETTINGS,
  LAN_PROBLEM,
  serverSettings,
  type ServerSettings,
} from '@/shared/bridge/server-settings';
import { truncate } from '@/shared/domain/text';
import { failureError, type FailureError } from '@/shared/results';

export interface RawPolicy {
  /** The file or registry key, for a technician to find. */
  source: string;
  values: unknown;
}

/** What `${…}` may stand for in the archive's folder, since one policy serves many users. */
export type Places = Record<'documents' | 'home' | 'user', string>;

/** It has the shape that Chromium's `setProxy` takes. */
export interface ProxyConfig {
  mode: 'system' | 'direct' | 'fixed_servers' | 'pac_script';
  proxyRules?: string;
  proxyBypassRules?: string;
  pacScript?: string;
}

export interface Policy {
  source: string;
  managedBy: string;
  /** The keys that it sets. */
  keys: string[];
  /** The policy's layer of the settings. */
  settings: Record<string, unknown>;
  lockServers: boolean;
  allowPractice: boolean;
  proxy: ProxyConfig | null;
  /** As they were written: `policyCertificates` reads them. */
  extraCertificates: string[];
  updateUrl: string | null;
  warnings: string[];
}

const PROXY_ADDRESS = /^((https?|socks[45]):\/\/)?([a-z\d.-]+|\[[\da-f:]+\]):\d{1,5}\/?$/i;
const isProxyAddress = (text: string): boolean =>
  PROXY_ADDRESS.test(text) && URL.canParse(text.replace(/^(\w+:\/\/)?/, 'http://'));

const text = z.string().trim().min(1);
const address = z.url({ protocol: /^https?$/, error: 'Tulis alamat http:// atau https://.' });
const ownKeys = z.object({
  managedBy: text.max(200).default('administrator komputer ini'),
  lockServers: z.boolean().default(false),
  allowPractice: z.boolean().default(true),
  proxy: text
    .refine(
      (value) => value === 'system' || value === 'direct' || isProxyAddress(value),
      'Tulis system, direct, atau alamat dengan port-nya, seperti proxy.contoh.id:8080, tanpa sandi.',
    )
    .optional(),
  proxyPacUrl: address.optional(),
  proxyBypass: z.array(text).default([]),
  extraCertificates: z.array(z.string()).default([]),
  archiveFolder: text.optional(),
  startAtLogin: z.boolean().optional(),
  updateUrl: address.optional(),
});

type PolicyKey = keyof ServerSettings | keyof z.output<typeof ownKeys>;

export const POLICY_TYPES: Record<PolicyKey, 'text' | 'flag' | 'number' | 'list' | 'map'> = {
  managedBy: 'text',
  backendUrl: 'text',
  serverName: 'text',
  allowLanHttp: 'flag',
  frontendOrigin: 'text',
  sellerOrigin: 'text',
  staticBaseUrl: 'text',
  staticAliasUrl: 'text',
  identityUrl: 'text',
  identityFlow: 'text',
  exchangeUrl: 'text',
  mappingUrl: 'text',
  taxPercent: 'number',
  signIn: 'text',
  sellerRoutes: 'text',
  documentNames: 'map',
  production: 'flag',
  hideCustomFundings: 'flag',
  taxpayer: 'flag',
  sellerSiteUrl: 'text',
  adminSiteUrl: 'text',
  inspectorSiteUrl: 'text',
  lockServers: 'flag',
  allowPractice: 'flag',
  proxy: 'text',
  proxyPacUrl: 'text',
  proxyBypass: 'list',
  extraCertificates: 'list',
  archiveFolder: 'text',
  startAtLogin: 'flag',
  updateUrl: 'text',
};

const EXPECTED = {
  text: 'Isinya harus berupa teks yang tidak kosong atau terlalu panjang.',
  flag: 'Isinya harus true atau false tanpa tanda kutip, atau DWORD 1 atau 0 di registri.',
  number: 'Isinya harus bilangan bulat dari 0 sampai 100.',
  list: 'Isinya harus berupa daftar teks.',
  map: 'Isinya harus berupa pasangan jenis dokumen dan namanya.',
};

/** These keys are comments, or were added to a profile by a management tool. */
const NOT_A_SETTING = /^([_$]|Payload)/;

export function policyFailure(source: string, problem: string): FailureError {
  return failureError(
    'invalid',
    `Kebijakan komputer ini (${source}) tidak dapat dipakai. ${problem} Hubungi teknisi Anda.`,
  );
}

class BadValue extends Error {
  constructor(key: string, problem: string) {
    super(`Nilai ${key} salah. ${problem}`);
  }
}

function check<Value>(schema: z.ZodType<Value>, values: object): Value {
  const parsed = schema.safeParse(values, {
    error: (issue) => (issue.code === 'invalid_value' ? `Pilih salah satu: ${issue.values.join(', ')}.` : ''),
  });
  if (parsed.success) return parsed.data;
  const { path: [name] = [], message = '' } = parsed.error.issues[0] ?? {};
  const key = name as PolicyKey;
  if (message === LAN_PROBLEM) throw new BadValue(key, `${message} Tambahkan allowLanHttp.`);
  throw new BadValue(key, message.endsWith('.') ? message : EXPECTED[POLICY_TYPES[key]]);
}

function folderOf(written: string, places: Places): string {
  // The system's own variables too: taken as they stand, they would give every user the same folder.
  const variable = /\$\{(\w*)\}|%[a-z]\w*%|\$(?:USER|HOME)\b/gi;
  const folder = written.replace(variable, (whole, name: string = '') => {
    if (Object.hasOwn(places, name)) return places[name as keyof Places];
    throw new BadValue(
      'archiveFolder',
      `${whole} tidak dikenal. Pakai \${documents}, \${home} atau \${user}.`,
    );
  });
  if (!path.isAbsolute(folder)) throw new BadValue('archiveFolder', 'Tulis alamat foldernya secara lengkap.');
  return path.normalize(folder);
}

function proxyOf({ proxy, proxyPacUrl, proxyBypass }: z.output<typeof ownKeys>): ProxyConfig | null {
  if (proxy !== undefined && proxyPacUrl !== undefined)
    throw new BadValue('proxyPacUrl', 'Isi proxy atau proxyPacUrl, jangan keduanya.');
  if (proxy !== undefined && proxy !== 'system' && proxy !== 'direct')
    return {
      mode: 'fixed_servers',
      proxyRules: proxy.replace(/\/$/, ''),
      proxyBypassRules: proxyBypass.join(','),
    };
  if (proxyBypass.length > 0) throw new BadValue('proxyBypass', 'Kunci ini memerlukan alamat pada proxy.');
  if (proxyPacUrl !== undefined) return { mode: 'pac_script', pacScript: proxyPacUrl };
  return proxy === undefined ? null : { mode: proxy };
}

function policyOf(source: string, values: Record<string, unknown>, places: Places): Policy {
  const names = Object.keys(values).filter((name) => !NOT_A_SETTING.test(name));
  const keys = names.filter((name) => Object.hasOwn(POLICY_TYPES, name));
  const own = check(ownKeys, values);
  const serverKeys = keys.filter((key) => key in DEFAULT_SERVER_SETTINGS);
  const server = Object.fromEntries(serverKeys.map((key) => [key, values[key]]));
  const needsServer = [
    ...serverKeys,
    own.lockServers && 'lockServers',
    !own.allowPractice && 'allowPractice',
  ];
  const [needy] = needsServer.filter((key) => key !== false);
  if (needy !== undefined && !('backendUrl' in server))
    throw new BadValue(needy, 'Kunci ini memerlukan backendUrl.');
  if (needy !== undefined) check(serverSettings, { ...DEFAULT_SERVER_SETTINGS, ...server });

  const { managedBy, lockServers, allowPractice, archiveFolder, startAtLogin } = own;
  return {
    source,
    keys,
    managedBy,
    lockServers,
    allowPractice,
    settings: {
      ...server,
      ...(archiveFolder !== undefined && { archiveFolder: folderOf(archiveFolder, places) }),
      ...(startAtLogin !== undefined && { startAtLogin }),
    },
    proxy: proxyOf(own),
    extraCertificates: own.extraCertificates,
    updateUrl: own.updateUrl ?? null,
    // Not a reason to stop: one policy may serve PCs with different releases.
    warnings: names
      .filter((name) => !keys.includes(name))
      .map(
        (name) =>
          `Kebijakan komputer ini (${source}) memuat kunci "${truncate(name, 60)}" yang tidak dikenal, jadi kunci itu tidak berlaku. Beri tahu teknisi Anda.`,
      ),
  };
}

/** A bad value stops the start: going on without it could mean the wrong server, or no lock. */
export function parsePolicy({ source, values }: RawPolicy, places: Places): Policy {
  if (!isRecord(values))
    throw policyFailure(source, 'Isinya harus berupa pasangan kunci dan nilai di dalam { }.');
  try {
    return policyOf(source, values, places);
  } catch (error) {
    throw error instanceof BadValue ? policyFailure(source, error.message) : error;
  }
}
