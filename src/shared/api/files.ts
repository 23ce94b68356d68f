// Only main calls these: it holds the bytes, and the renderer holds handles.
import { z } from 'zod';
import { DOCUMENT_KINDS, DOCUMENTS } from '../domain/orders/order-documents';
import { entity, key } from './answers';
import { id } from './inputs';
import { ifReference, write, type Payload, type Route } from './operation';

const fileOfType = ({ type, handle }: { type: string; handle: string }): Payload => ({
  multipart: { type, file: { handle } },
});

const uploading = { output: entity(z.object({ resource: key })), stale: [], repeatable: true } as const;

export const uploadOrderFile = write({
  ...uploading,
  access: 'buyer',
  routes: [
    {
      call: 'POST /buyer/upload-order',
      source: 'spec',
      send: ({ orderId, type, handle }) => ({ multipart: { id: orderId, type, file: { handle } } }),
    },
  ],
  input: z.object({ orderId: id, type: z.string(), handle: z.uuid() }),
});

export const uploadShopFile = write({
  ...uploading,
  access: 'seller',
  routes: [
    { call: 'POST /seller/upload', ...ifReference, send: fileOfType },
    { call: 'POST /apiv1/selleraccount/upload-photo', source: 'spec', send: fileOfType },
  ],
  /** `type` is `product` or `merchant`. */
  input: z.object({ type: z.string(), handle: z.uuid() }),
});

export const documentRequest = z.object({
  orderId: id,
  orderNo: id,
  kind: z.enum(DOCUMENT_KINDS),
  compareId: id.nullish(),
});
export type DocumentRequest = z.infer<typeof documentRequest>;

type DocumentRoute = Route<DocumentRequest & { user: string }>;

/** The older API has a route for each of a few documents, which takes nothing but its path. */
function older(call: DocumentRoute['call'], when: (request: DocumentRequest) => boolean): DocumentRoute {
  return { call, source: 'spec', when, send: () => ({}) };
}

/** Every route whose condition holds is tried in turn, until one has the document. */
export const documentRoutes: readonly DocumentRoute[] = [
  {
    call: 'GET /document/{orderNo}/{name}',
    source: 'assumed',
    send: ({ kind, user }, { settings }) => ({
      params: { name: settings.documentNames[kind] ?? DOCUMENTS[kind].wireName },
      query: { user },
    }),
  },
  older('POST /apiv1/customerorders/{orderId}/document-temp', ({ kind }) => kind === 'draftPo'),
  older('POST /apiv1/customerorders/{orderId}/document', ({ kind }) => kind === 'po'),
  older('POST /apiv1/negotiation/{orderId}/document', ({ kind }) => kind === 'negotiation'),
  older(
    'POST /apiv1/compare/{compareId}/document',
    ({ kind, compareId }) => kind === 'comparison' && compareId != null,
  ),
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
