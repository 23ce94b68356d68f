// A school on a scripted backend whose orders have papers.
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { pdfPages, png } from '../../server/support/files';
import { openApp, tempDir } from './app';
import { serve } from './backends';

export const TASK = { signal: new AbortController().signal, report: () => undefined };
export const NOVEMBER = { year: '2026', month: '11', funding: null };
const SCHOOL = {
  id: 's1',
  name: 'SD Négeri: Uji?',
  npsn: '20300001',
  npwp: '012345678901000',
  person: { nama_kepsek: 'Kepala Uji', nip_kepsek: '197001012000011001' },
};
const SCHOOL_FOLDER = 'SD Négeri- Uji- (20300001)';

/** Made anew for each download, as a backend's are. */
let downloads = 0;
export async function pdfSaying(text: string, pages = 1) {
  const document = await PDFDocument.create();
  document.setCreationDate(new Date(2026, 0, 1, 0, 0, downloads++));
  for (let page = 1; page <= pages; page++) document.addPage().drawText(`${text} hal ${page}`);
  return Buffer.from(await document.save({ useObjectStreams: false }));
}

export const order = (id, order_no, more = {}) => ({
  id,
  order_no,
  order_date: '2026-11-02',
  status_updated_at: '2026-11-10',
  purchase_status: 'payment_verified',
  payment_date: '2026-11-09',
  funding_source: 'BOS/Reguler',
  total_price: 1_000_000,
  tax_price: 110_000,
  shipping_cost: 15_000,
  merchant: { id: 7, name: 'Toko Éka & <Putra>' },
  school: SCHOOL,
  details: {
    signName: 'Kepala Uji',
    totalPrice: 900_000,
    taxPrice: 99_000,
    lateCharge: 4000,
    images: ['foto.png'],
  },
  customer_order_items: [
    {
      id: 1,
      product_name: 'Kertas',
      quantity: 10,
      price: 100_000,
      bast: { quantity: 9, totalPrice: 900_000 },
    },
  ],
  ...more,
});

export async function schoolBackend(orders = [order(1, 'A1')], userId = 1) {
  const state = { orders, online: true, edition: '', bodies: {} };
  const server = await serve(async (request) => {
    const { path: route } = request;
    const [, orderNo, kind] = /^\/document\/([^/]+)\/(.+)$/.exec(route) ?? [];
    const byId = state.orders.find(({ id }) =>
      new RegExp(`^/(buyer|seller)/orders/${id}(/details)?$`).test(route),
    );
    if (!state.online) return 'drop';
    if (route === '/buyer/profile') return { json: { id: userId, school: SCHOOL } };
    if (route === '/apiv1/selleraccount/profile') return { json: { id: 7, name: 'Toko' } };
    if (route === '/buyer/orders') return { json: state.orders };
    if (byId) return { json: byId };
    if (route.startsWith('/static/')) return { body: png() };
    if (kind)
      return (
        state.bodies[kind] ?? {
          body: await pdfSaying(
            `${kind}${state.edition} ${decodeURIComponent(orderNo)}`,
            kind === 'po' ? 2 : 1,
          ),
        }
      );
    return route.startsWith('/apiv1') ? { status: 404, json: {} } : { json: 0 };
  });
  return { server, state };
}

export async function school(orders = [order(1, 'A1')], archiveFolder = tempDir(), userId = 1) {
  const { server, state } = await schoolBackend(orders, userId);
  const app = await openApp(server.url, { settings: { archiveFolder } });
  await app.signIn();
  const { core } = app;
  const caller = core.accounts.active;
  const root = path.join(archiveFolder, SCHOOL_FOLDER);
  return {
    ...{ app, core, caller, server, state, archiveFolder, root },
    folder: path.join(root, '2026', 'BOS-Reguler', 'A1'),
    archive: await core.papers.archive.of(caller),
    async fetchAll() {
      const { files } = await core.spj.list(caller);
      return core.spj.fetch(
        caller,
        files.map((file) => file.order.orderNo),
        TASK,
      );
    },
    async bundle(of) {
      const made = await core.spj.bundle(caller, of, TASK);
      const { bytes } = await core.papers.documents.content(caller.id, made.handle);
      return { ...made, bytes, text: pdfPages(Buffer.from(bytes)) };
    },
  };
}
