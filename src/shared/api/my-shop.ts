import { z } from 'zod';
import { MAX_DEGREES, normaliseDegrees, type Axis } from '../domain/account/coordinates';
import {
  ACCOUNT_NUMBER_PROBLEM,
  DOMAIN_PROBLEM,
  isDomain,
  KTP_PROBLEM,
  MAX_BANNERS,
  MAX_NOTE_CONTENT,
  MAX_NOTE_TITLE,
  MAX_SHOP_DESCRIPTION,
  MAX_SHOP_NAME,
  MAX_SLOGAN,
  normaliseAccountNumber,
  nibProblem,
  normaliseKtp,
  normaliseNib,
  normaliseNpwp,
  NPWP_PROBLEM,
  SHOP_DOCUMENTS,
  type ShopDocument,
} from '../domain/selling/shop-rules';
import { entity, flag, maybe } from './answers';
import { chosen, email, id, normalised, optionalText, phone, REQUIRED, requiredText, wireId } from './inputs';
import { toWire } from './keys';
import {
  attachment,
  ifReference,
  isHeld,
  onReferenceRoutes,
  read,
  sendOnly,
  write,
  type Attachment,
  type Payload,
  type SendContext,
} from './operation';
import { newRow } from './read-backs';
import { ownShop } from './shapes/own-shop';
import { shops } from './shops';

const scanOf = z.union(attachment.options, 'Lampirkan fotonya');
const optionalPaper = z
  .object({ no: optionalText(60), image: attachment.nullable() })
  .refine(({ no, image }) => no === '' || image !== null, { path: ['image'], error: 'Lampirkan fotonya' })
  .refine(({ no, image }) => no !== '' || image === null, { path: ['no'], error: 'Isi nomornya' });

const degrees = (axis: Axis): z.ZodType<string, string> =>
  z
    .string()
    .transform((typed) => normaliseDegrees(typed, axis))
    .pipe(z.string(`Tulis angka dari -${MAX_DEGREES[axis]} sampai ${MAX_DEGREES[axis]}`));

/** All that a shop says about itself, at registration and afterwards. */
export const shopDetails = z.object({
  name: requiredText(MAX_SHOP_NAME),
  slug: z.string().trim().refine(isDomain, DOMAIN_PROBLEM),
  slogan: optionalText(MAX_SLOGAN),
  note: optionalText(MAX_SHOP_DESCRIPTION),
  sellerType: chosen,
  businessCategory: chosen,
  email,
  phone,
  address: requiredText(300),
  provinceId: chosen,
  cityId: chosen,
  districtId: chosen,
  villageId: chosen,
  postalCode: z
    .string()
    .trim()
    .regex(/^\d{5}$/, 'Kode pos terdiri dari 5 angka'),
  latitude: degrees('latitude'),
  longitude: degrees('longitude'),
  documents: z.object({
    npwp: z.object({ no: normalised(normaliseNpwp, NPWP_PROBLEM), image: scanOf }),
    ktp: z.object({ no: normalised(normaliseKtp, KTP_PROBLEM), image: scanOf }),
    siup: optionalPaper,
    pkp: optionalPaper,
  }),
  bankAccount: z.object({
    name: requiredText(100),
    no: normalised(normaliseAccountNumber, ACCOUNT_NUMBER_PROBLEM),
    /** By its name. */
    bank: chosen,
    branch: optionalText(100),
  }),
  signature: z.object({ name: requiredText(100), position: requiredText(100) }),
  sosmed: z.object({ ig: optionalText(100), fb: optionalText(100) }),
  couriers: z.array(id).min(1, 'Pilih sedikitnya satu kurir'),
  image: attachment.nullable(),
  banners: z.array(attachment).max(MAX_BANNERS, `Paling banyak ${MAX_BANNERS} banner`),
});
type ShopDetails = z.output<typeof shopDetails>;

/** The reference's routes insist on coordinates. */
export const locatedShopDetails = shopDetails.extend({
  latitude: degrees('latitude').refine(Boolean, REQUIRED),
  longitude: degrees('longitude').refine(Boolean, REQUIRED),
});

function scansOf({ documents }: ShopDetails): [ShopDocument, Attachment][] {
  return SHOP_DOCUMENTS.flatMap((kind) => (documents[kind].image ? [[kind, documents[kind].image]] : []));
}

const logoOf = ({ image }: ShopDetails): Attachment[] => (image ? [image] : []);
const filesOf = (shop: ShopDetails): Attachment[] => [
  ...scansOf(shop).map(([, file]) => file),
  ...logoOf(shop),
  ...shop.banners,
];

/** The shop in the backend's words, each file under the name that `nameOf` gives it. */
function contentOf(shop: ShopDetails, nameOf: (file: Attachment) => string | null): object {
  const paperOf = (kind: ShopDocument): { no: string | null; image: string | null } => {
    const { no, image } = shop.documents[kind];
    return { no: no || null, image: image && nameOf(image) };
  };
  const documents = Object.fromEntries(SHOP_DOCUMENTS.map((kind) => [kind, paperOf(kind)]));
  // The reference knows only `siup`, and the operator's form now asks for an NIB, so an NIB goes under both names.
  const nib = normaliseNib(shop.documents.siup.no);
  if (nib !== null) documents.nib = documents.siup = { ...paperOf('siup'), no: nib };
  return {
    ...shopDetails.parse(shop),
    provinceId: wireId(shop.provinceId),
    cityId: wireId(shop.cityId),
    districtId: wireId(shop.districtId),
    villageId: wireId(shop.villageId),
    isUmkm: shop.businessCategory !== 'besar',
    couriers: shop.couriers.join(':'),
    documents,
    image: shop.image && nameOf(shop.image),
    banners: shop.banners.flatMap((banner) => nameOf(banner) ?? []),
  };
}

/** A form of `content` and files. In the content, a file that is sent along goes by its field's name. */
function withFiles(
  shop: ShopDetails,
  fields: [string, Attachment][],
  { stored }: SendContext,
): NonNullable<Payload['multipart']> {
  const sent = fields.filter((field): field is [string, { handle: string }] => isHeld(field[1]));
  const nameOf = (file: Attachment): string => sent.find(([, held]) => held === file)?.[0] ?? stored(file);
  return { content: JSON.stringify(toWire(contentOf(shop, nameOf))), ...Object.fromEntries(sent) };
}

const byShop = z.object({ merchantId: id });

const details = read({
  access: 'seller',
  routes: [
    { call: 'GET /seller/merchants/{merchantId}', ...ifReference },
    { call: 'GET /apiv1/selleraccount/profile', source: 'spec', send: () => ({}) },
  ],
  input: byShop,
  output: entity(ownShop),
});

/** A refusal means "taken" as well. */
const availability = maybe(z.object({ available: flag })).transform((answer) => answer?.available ?? true);
const changes = { access: 'seller', stale: ['myShop', 'shops', 'catalogue'] } as const;
const note = z.object({ title: requiredText(MAX_NOTE_TITLE), content: requiredText(MAX_NOTE_CONTENT) });

export const myShop = {
  details,
  nameIsFree: read({
    neverSaved: true,
    access: 'seller',
    routes: [{ call: 'POST /apiv1/selleraccount/name-check', source: 'spec' }],
    input: shopDetails.pick({ name: true }),
    output: availability,
  }),
  domainIsFree: read({
    neverSaved: true,
    access: 'seller',
    routes: [{ call: 'POST /apiv1/selleraccount/domain-check', source: 'spec' }],
    input: z.object({ domain: shopDetails.shape.slug }),
    output: availability,
  }),
  register: write({
    ...changes,
    routes: [
      {
        call: 'POST /seller/merchants',
        ...ifReference,
        send: (shop, { stored }) => ({ json: { ...contentOf(shop, stored), type: 'regular' } }),
      },
      {
        call: 'POST /apiv1/selleraccount/register',
        source: 'spec',
        send: (shop, context) => ({
          multipart: withFiles(
            shop,
            filesOf(shop).map((file, index) => [`image${index}`, file]),
            context,
          ),
        }),
      },
    ],
    input: shopDetails.extend(byShop.shape).superRefine(({ sellerType, documents }, context) => {
      const message = nibProblem(sellerType, documents.siup.no);
      if (message) context.addIssue({ code: 'custom', path: ['documents', 'siup', 'no'], message });
    }),
    subject: () => 'shop',
    attachments: (shop, settings) => ({
      type: 'merchant',
      files: onReferenceRoutes(shop, settings) ? filesOf(shop) : [],
    }),
    readBack: async ({ merchantId }, readNow) => (await readNow(details, { merchantId })).isRegistered,
  }),
  edit: write({
    ...changes,
    routes: [
      {
        call: 'PUT /seller/merchants/{merchantId}',
        ...ifReference,
        send: (shop, { stored }) => ({ json: { ...contentOf(shop, stored), type: shop.type } }),
      },
      {
        call: 'POST /apiv1/selleraccount/profile/edit',
        source: 'spec',
        send(shop, context) {
          const banners = shop.banners
            .filter(isHeld)
            .map((file, index): [string, Attachment] => [`banner${index + 1}`, file]);
          const merchantBannersDeleted = JSON.stringify(shop.removedBanners);
          return {
            multipart: {
              ...withFiles(shop, [...scansOf(shop), ...banners], context),
              merchantBannersDeleted,
            },
          };
        },
      },
    ],
    input: shopDetails.extend({ ...byShop.shape, type: id, removedBanners: z.array(z.string()) }),
    subject: () => 'shop',
    attachments: (shop, settings) => ({
      type: 'merchant',
      files: onReferenceRoutes(shop, settings) ? filesOf(shop) : logoOf(shop),
    }),
    repeatable: true,
  }),
  setOpen: write({
    ...changes,
    routes: [
      {
        call: 'POST /seller/merchants/status',
        source: 'reference',
        send: ({ enabled }) => ({ json: { status: enabled ? 'open' : 'closed', enabled } }),
      },
    ],
    input: z.object({ enabled: z.boolean() }),
    repeatable: true,
  }),
  addNote: write({
    ...changes,
    routes: [{ call: 'POST /apiv1/merchantnote/new', source: 'spec', send: sendOnly('title', 'content') }],
    input: note.extend(byShop.shape),
    subject: () => 'shop',
    describe: ({ title }) => `catatan “${title}”`,
    snapshotBefore: ({ merchantId, title, content }, readFirst) =>
      newRow(
        readFirst,
        (readNow) => readNow(shops.notes, { merchantId }),
        (added) => added.some((each) => each.title === title && each.content === content),
      ),
  }),
  editNote: write({
    ...changes,
    routes: [{ call: 'POST /apiv1/merchantnote/edit/{noteId}', source: 'spec' }],
    input: note.extend({ noteId: id }),
    repeatable: true,
  }),
  removeNote: write({
    ...changes,
    routes: [{ call: 'DELETE /apiv1/merchantnote/delete/{noteId}', source: 'spec', send: () => ({}) }],
    input: z.object({ noteId: id }),
    repeatable: true,
  }),
};
