// The part of "Uji koneksi" that finds out how a backend differs from our guesses, and which settings suit it.
import type { Page } from '@/shared/api/answers';
import { catalogue } from '@/shared/api/catalogue';
import { ordersAreaOf } from '@/shared/api/operation';
import { products } from '@/shared/api/products';
import { registry } from '@/shared/api/registry';
import type { Order } from '@/shared/api/shapes/order';
import type { Finding } from '@/shared/bridge/diagnosis';
import { sniffFileKind } from '@/shared/domain/file-rules';
import {
  DOCUMENT_KINDS,
  DOCUMENTS,
  visibleDocuments,
  type DocumentKind,
} from '@/shared/domain/orders/order-documents';
import { failureIn } from '@/shared/results';
import type { Caller } from '../accounts/accounts';
import { Connection, PLAIN_GET } from '../backend/connection';
import { Credentials } from '../backend/credentials';
import type { Server } from '../backend/server';
import type { RawAnswer } from '../backend/transport';
import { allPages } from '../data/reads/all-pages';
import type { Task } from '../tasks/tasks';
import { explain, finding } from './findings';

/** Enough to find a paid order, which has every document. */
const SAMPLE_PAGES = 3;
const SELLER_ROUTES = { apiv1: '/apiv1/customerorders/merchant', reference: '/seller/orders' } as const;
const ROUTE_NAMES = { apiv1: '/apiv1', reference: '/seller' };

/** Straight on the connection, so that no answer to a guess can sign the account out. */
function get(connection: Connection, target: string, download?: string): Promise<RawAnswer> {
  return connection.send({ ...PLAIN_GET, target }, { changesState: false, download });
}

/** A route that exists turns a visitor away, and one that does not answers 404. */
export async function checkSellerRoutes(server: Server): Promise<Finding> {
  const title = 'Rute penjual';
  const exists = async (set: keyof typeof SELLER_ROUTES): Promise<boolean> =>
    [401, 403].includes((await get(new Connection(server, new Credentials()), SELLER_ROUTES[set])).status);
  const chosen = server.settings.sellerRoutes;
  const other = chosen === 'apiv1' ? 'reference' : 'apiv1';
  try {
    if (await exists(chosen)) return finding(title, 'ok', `Server punya rute ${ROUTE_NAMES[chosen]}.`);
    if (!(await exists(other)))
      return finding(title, 'absent', 'Tidak ada rute penjual yang dikenal aplikasi.');
    const says = `Server memakai rute ${ROUTE_NAMES[other]}, bukan ${ROUTE_NAMES[chosen]}.`;
    return { ...finding(title, 'differs', says), proposal: { sellerRoutes: other } };
  } catch (error) {
    return { title, ...explain(failureIn(error)) };
  }
}

type ReadPage = (page: number) => Promise<Page<{ id: string }>>;

async function pagingOf(title: string, readPage: ReadPage): Promise<Finding> {
  try {
    const first = await readPage(1);
    if (!first.hasMore) return finding(title, 'skipped', 'Daftarnya hanya satu halaman.');
    const known = new Set(first.rows.map(({ id }) => id));
    const { rows } = await readPage(2);
    if (rows.length > 0 && rows.every(({ id }) => known.has(id)))
      return finding(title, 'failed', 'Halaman 2 mengulang halaman 1, jadi daftar ini tidak terbaca utuh.');
    const size = `${first.rows.length + first.unreadable} baris per halaman`;
    const end =
      first.total === null ? ' Server tidak menyebut jumlahnya, jadi daftar dibaca sampai habis.' : '';
    return finding(title, 'ok', `${size}.${end}`);
  } catch (error) {
    return { title, ...explain(failureIn(error)) };
  }
}

export async function checkPaging({ client: { read }, role }: Caller): Promise<Finding[]> {
  if (role === null) return [await pagingOf('Halaman produk', (page) => read(catalogue.products, { page }))];
  const orders = await pagingOf('Halaman pesanan', (page) =>
    read(registry[ordersAreaOf(role)].list, { page }),
  );
  if (role === 'buyer') return [orders];
  return [orders, await pagingOf('Halaman produk saya', (page) => read(products.list, { page }))];
}

async function checkDocument(
  { client, role }: Caller,
  kind: DocumentKind,
  orders: Order[],
): Promise<Finding> {
  const { title, wireName, otherNames } = DOCUMENTS[kind];
  const sample = orders.find(({ status, compareId }) =>
    visibleDocuments(status, compareId !== null).includes(kind),
  );
  if (!sample) return finding(title, 'skipped', 'Belum ada pesanan yang punya dokumen ini.');
  const chosen = client.connection.server.settings.documentNames[kind] ?? wireName;
  try {
    for (const name of new Set([chosen, wireName, ...(otherNames ?? [])])) {
      const path = [sample.orderNo, name].map((part) => encodeURIComponent(part.toWellFormed())).join('/');
      const { status, body } = await get(
        client.connection,
        `/document/${path}?user=${role ?? ''}`,
        'application/pdf',
      );
      if ([401, 429, 503].includes(status))
        return { ...finding(title, 'failed', `Server menolak, dengan status ${status}.`), status };
      if (status !== 200 || sniffFileKind(body) !== 'pdf') continue;
      if (name === chosen) return finding(title, 'ok', 'Sesuai.');
      const proposal = { documentNames: { [kind]: name } };
      return {
        ...finding(title, 'differs', `${title} ada dengan nama “${name}”, bukan “${chosen}”.`),
        proposal,
      };
    }
  } catch (error) {
    return { title, ...explain(failureIn(error)) };
  }
  return finding(
    title,
    'absent',
    'Tidak ada pada nama-nama yang dicoba. Dokumen ini dapat diunduh di situs operator.',
  );
}

export async function checkDocuments(caller: Caller, task: Task): Promise<Finding[]> {
  if (caller.role === null) return [];
  const { list } = registry[ordersAreaOf(caller.role)];
  // The probe of the list has already told of a failure here.
  const listed = await allPages((page) => caller.client.read(list, { page }), SAMPLE_PAGES).catch(failureIn);
  if (!('rows' in listed)) return [];
  // The cancellation letter's name is known, and a test should not draw one up for a running order.
  const kinds = DOCUMENT_KINDS.filter((kind) => kind !== 'closing');
  const findings = [];
  for (const [done, kind] of kinds.entries()) {
    task.signal.throwIfAborted();
    task.report({ label: DOCUMENTS[kind].title, done, total: kinds.length });
    findings.push(await checkDocument(caller, kind, listed.rows));
  }
  return findings;
}
