import { z } from 'zod';
import { isPlainLan, normaliseServerUrl } from '../domain/account/server-url';
import type { Role } from '../domain/orders/order-actions';
import { DOCUMENT_KINDS } from '../domain/orders/order-documents';
import { DEFAULT_TAX_PERCENT } from '../domain/orders/tax';

const URL_PROBLEM =
  'Tulis alamat lengkap yang diawali https://. Alamat http:// hanya untuk komputer ini atau jaringan lokal.';
export const LAN_PROBLEM = 'Alamat http:// di jaringan lokal tidak terenkripsi, jadi harus diizinkan dahulu.';

const typedUrl = z.string().trim().max(2000, URL_PROBLEM);
const baseUrl = typedUrl.transform(normaliseServerUrl).pipe(z.string(URL_PROBLEM));
/** Its query is kept. */
const pageUrl = typedUrl.refine((url) => normaliseServerUrl(url) !== null, URL_PROBLEM);
const origin = baseUrl.transform((url) => new URL(url).origin);
const siteUrl = pageUrl.refine((url) => /^https:/i.test(url), 'Tautan harus diawali https://');

export const FRONT_ENDS = {
  sellerSiteUrl: 'Situs penjual',
  adminSiteUrl: 'Situs admin',
  inspectorSiteUrl: 'Situs pengawas',
} as const;
export type FrontEnd = keyof typeof FRONT_ENDS;

const fields = z.object({
  backendUrl: baseUrl,
  /** Shown in place of the backend's host. */
  serverName: z.string().trim().min(1).max(60, 'Paling banyak 60 karakter').nullable(),
  allowLanHttp: z.boolean(),
  /** The front end that the backend knows; by default its own origin. */
  frontendOrigin: origin.nullable(),
  /** The sellers' front end, where they have one of their own. */
  sellerOrigin: origin.nullable(),
  /** Where images and uploads are; by default `/static` on the backend. */
  staticBaseUrl: baseUrl.nullable(),
  /** Another address that answers give for the same files. They are fetched from `staticBaseUrl`. */
  staticAliasUrl: baseUrl.nullable(),
  /** Dapodik's sign-in page for this operator. */
  identityUrl: pageUrl.nullable(),
  identityFlow: z.enum(['v1', 'v2', 'sso', 'ministry']),
  /** Where `v2` and `sso` exchange the code. */
  exchangeUrl: pageUrl.nullable(),
  /** The page on which a purchase goes on when its checkout names none; by default the front end's cart. */
  mappingUrl: pageUrl.nullable(),
  taxPercent: z.int('Wajib diisi').min(0).max(100, 'Paling besar 100'),
  signIn: z.enum(['cookie', 'token']),
  sellerRoutes: z.enum(['apiv1', 'reference']),
  documentNames: z.partialRecord(z.enum(DOCUMENT_KINDS), z.string().min(1).max(100)),
  production: z.boolean(),
  hideCustomFundings: z.boolean(),
  taxpayer: z.boolean(),
  sellerSiteUrl: siteUrl.nullable(),
  adminSiteUrl: siteUrl.nullable(),
  inspectorSiteUrl: siteUrl.nullable(),
});

/** All that tells one backend from another. */
export const serverSettings = fields.superRefine((settings, context) => {
  const lan = Object.entries(settings).find(
    ([key, value]) => /Url$|Origin$/.test(key) && typeof value === 'string' && isPlainLan(value),
  );
  if (lan && !settings.allowLanHttp)
    context.addIssue({ code: 'custom', path: [lan[0]], message: LAN_PROBLEM });
});
export type ServerSettings = z.output<typeof serverSettings>;

export const DEFAULT_SERVER_SETTINGS: ServerSettings = {
  backendUrl: '',
  serverName: null,
  allowLanHttp: false,
  frontendOrigin: null,
  sellerOrigin: null,
  staticBaseUrl: null,
  staticAliasUrl: null,
  identityUrl: null,
  identityFlow: 'v1',
  exchangeUrl: null,
  mappingUrl: null,
  taxPercent: DEFAULT_TAX_PERCENT,
  signIn: 'cookie',
  sellerRoutes: 'apiv1',
  documentNames: {},
  production: true,
  hideCustomFundings: true,
  taxpayer: true,
  sellerSiteUrl: null,
  adminSiteUrl: null,
  inspectorSiteUrl: null,
};

/** The operator's site for this role. Null when that is the backend's own origin. */
export function frontEndOf(settings: ServerSettings, role: Role | null): string | null {
  return (role === 'seller' ? settings.sellerOrigin : null) ?? settings.frontendOrigin;
}

/** Operators whose addresses are public. A user may pick one; none is a default, and none has been tried live. */
export const OPERATOR_PRESETS: readonly ServerSettings[] = [
  {
    ...DEFAULT_SERVER_SETTINGS,
    serverName: 'Toko Ladang',
    backendUrl: 'https://api-siplah.tokoladang.co.id',
    frontendOrigin: 'https://siplah.tokoladang.co.id',
    sellerOrigin: 'https://seller-siplah.tokoladang.co.id',
    staticBaseUrl: 'https://siplah-oss.tokoladang.co.id',
    staticAliasUrl: 'https://worker-siplah.tokoladang.co.id',
    sellerRoutes: 'reference',
  },
];

export function taxPercentOf({ taxpayer, taxPercent }: ServerSettings): number {
  return taxpayer ? taxPercent : 0;
}
