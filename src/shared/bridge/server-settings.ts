import { z } from 'zod';
import { DOCUMENT_KINDS } from '../domain/order-documents';
import { isPlainLan, normaliseServerUrl } from '../domain/server-url';
import { DEFAULT_TAX_PERCENT } from '../domain/tax';

const URL_PROBLEM =
  'Tulis alamat lengkap yang diawali https://. Alamat http:// hanya untuk komputer ini atau jaringan lokal.';
export const LAN_PROBLEM = 'Alamat http:// di jaringan lokal tidak terenkripsi, jadi harus diizinkan dahulu.';

const typedUrl = z.string().trim().max(2000, URL_PROBLEM);
const baseUrl = typedUrl.transform(normaliseServerUrl).pipe(z.string(URL_PROBLEM));
/** Its query is kept. */
const pageUrl = typedUrl.refine((url) => normaliseServerUrl(url) !== null, URL_PROBLEM);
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
  frontendOrigin: baseUrl.transform((url) => new URL(url).origin).nullable(),
  /** Where images and uploads are; by default `/static` on the backend. */
  staticBaseUrl: baseUrl.nullable(),
  /** Dapodik's sign-in page for this operator. */
  identityUrl: pageUrl.nullable(),
  identityFlow: z.enum(['v1', 'v2', 'sso', 'ministry']),
  /** Where `v2` and `sso` exchange the code. */
  exchangeUrl: pageUrl.nullable(),
  /** The page on which schools map their carts to the RKAS. */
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
  staticBaseUrl: null,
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
