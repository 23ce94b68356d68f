// Only main calls these: it holds the bytes, and the renderer holds handles.
import { z } from 'zod';
import { DOCUMENT_KINDS, DOCUMENTS } from '../domain/orders/order-documents';
import { entity, key } from './answers';
import { id } from './inputs';
import { onReferenceRoutes, write, type Payload, type Route } from './operation';

const fileOfType = ({ type, handle }: { type: string; handle: string }): Payload => ({
  multipart: { type, file: { handle } },
});

export const uploadOrderFile = write({
  access: 'buyer',
  routes: [
    {
      call: 'POST /buyer/upload-order',
      source: 'spec',
      send: ({ orderId, type, handle }) => ({ multipart: { id: orderId, type, file: { handle } } }),
    },
  ],
  input: z.object({ orderId: id, type: z.string(), handle: z.uuid() }),
  output: entity(z.object({ resource: key })),
  stale: [],
  repeatable: true,
});

export const uploadShopFile = write({
  access: 'seller',
  routes: [
    { call: 'POST /seller/upload', source: 'reference', when: onReferenceRoutes, send: fileOfType },
    { call: 'POST /apiv1/selleraccount/upload-photo', source: 'spec', send: fileOfType },
  ],
  /** `type` is `product` or `merchant`. */
  input: z.object({ type: z.string(), handle: z.uuid() }),
  output: entity(z.object({ resource: key })),
  stale: [],
  repeatable: true,
});

export const documentRequest = z.object({
  orderId: id,
  orderNo: id,
  kind: z.enum(DOCUMENT_KINDS),
  compareId: id.nullish(),
});
export type DocumentRequest = z.infer<typeof documentRequest>;

/** Every route whose condition holds is tried in turn, until one has the document. */
export const documentRoutes: readonly Route<DocumentRequest & { user: string }>[] = [
  {
    call: 'GET /document/{orderNo}/{name}',
    source: 'assumed',
    send: ({ kind, user }, { settings }) => ({
      params: { name: settings.documentNames[kind] ?? DOCUMENTS[kind].wireName },
      query: { user },
    }),
  },
  {
    call: 'POST /apiv1/customerorders/{orderId}/document-temp',
    source: 'spec',
    when: ({ kind }) => kind === 'draftPo',
    send: () => ({}),
  },
  {
    call: 'POST /apiv1/customerorders/{orderId}/document',
    source: 'spec',
    when: ({ kind }) => kind === 'po',
    send: () => ({}),
  },
  {
    call: 'POST /apiv1/negotiation/{orderId}/document',
    source: 'spec',
    when: ({ kind }) => kind === 'negotiation',
    send: () => ({}),
  },
  {
    call: 'POST /apiv1/compare/{compareId}/document',
    source: 'spec',
    when: ({ kind, compareId }) => kind === 'comparison' && compareId != null,
    send: () => ({}),
  },
];

export const activityLogRoutes: readonly Route<object>[] = [
  { call: 'GET /apiv1/activity/download-school', source: 'spec' },
];

/** Anything the viewer can open: an order's document, a file uploaded to it, or the activity log. */
export const viewable = z.union([
  documentRequest,
  z.object({ resource: z.string().min(1).max(500), title: z.string().max(300), orderNo: id.optional() }),
  z.object({ activityLog: z.literal(true) }),
]);
export type Viewable = z.infer<typeof viewable>;
