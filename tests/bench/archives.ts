// Schools whose paid orders are all in the archive.
import { randomUUID } from 'node:crypto';
import { cpSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { BUNDLE_YEAR, PAID_EXAMPLES, withPaidOrders } from './big-data.ts';
import { startMarket } from './market.ts';
import { HEAD_TEACHER, signedIn } from './profiles.ts';
import { shared } from './workspace.ts';

const orderNoOf = (id: number) => `LAMA-${String(id).padStart(5, '0')}`;

/** The app fetches the papers of ten orders. The other orders are their twins, and get copies. */
export async function archiveOf(count: number) {
  const market = await startMarket(withPaidOrders(count));
  let bound;
  const profile = await signedIn(market, HEAD_TEACHER, async (app) => {
    const accountId = await app.accountId();
    const { checklist } = await app.invoke('archive.list', { accountId });
    // pdfunite takes no pictures.
    const items = checklist.map((item) => (item.id === 'photos' ? { ...item, use: 'off' } : item));
    await app.invoke('archive.saveChecklist', { accountId, items });
    bound = items.filter(({ use }) => use !== 'off').map(({ id }) => id);
    const orderNos = Array.from({ length: PAID_EXAMPLES }, (_, index) => orderNoOf(index + 1));
    await app.invoke('archive.fetch', { accountId, taskId: randomUUID(), orderNos });
    // The papers of the open orders too, which the app would otherwise fetch during the measurement.
    await market.quietFor(6000);
  });

  const fetched = globSync(`${profile.dataDir}/Arsip SIPLah/**/${BUNDLE_YEAR}/*/LAMA-*`);
  const files = [];
  for (let id = 1; id <= count; id++) {
    const twin = fetched.find((folder) => folder.endsWith(orderNoOf(1 + ((id - 1) % PAID_EXAMPLES))));
    const folder = path.join(twin, '..', orderNoOf(id));
    const record = JSON.parse(readFileSync(path.join(twin, 'arsip.json'), 'utf8'));
    if (id > PAID_EXAMPLES) cpSync(twin, folder, { recursive: true });
    Object.assign(record.order, { orderId: String(id), orderNo: orderNoOf(id) });
    writeFileSync(path.join(folder, 'arsip.json'), JSON.stringify(record));
    files.push(
      ...record.papers.filter(({ item }) => bound.includes(item)).map(({ file }) => path.join(folder, file)),
    );
  }
  return { market, profile, files };
}

export const archiveOfHundred = shared(() => archiveOf(100));
