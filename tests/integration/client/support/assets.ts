// A PC on which a visitor has opened one school's files of ARKAS's, and keeps its register of assets.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { assetHandlers } from '@/main/books/assets/handlers';
import { bookHandlers } from '@/main/books/handlers';
import { channels } from '@/shared/bridge/contract';
import { cashBookPdf, FEBRUARY, PLAN, planPdf, SCHOOL } from '../../../support/arkas-files';
import { pdfPages } from '../../server/support/files';
import { openApp, tempDir, type AppOptions } from './app';

const LAPTOPS = {
  card: 'B',
  name: 'Laptop',
  code: '1.3.2.10',
  make: '',
  date: '2026-03-05',
  origin: 'Hibah',
  document: '',
  unit: 'unit',
  total: 10_000_000,
  note: '',
};

export const entry = (quantity = 1, facts = {}, more = {}) => ({
  id: randomUUID(),
  proposed: null,
  facts: { ...LAPTOPS, ...facts },
  quantity,
  room: 'Kelas 1',
  holder: '',
  serials: [],
  photo: null,
  ...more,
});

export async function emptyPc(archiveFolder = tempDir(), options: AppOptions = {}) {
  const app = await openApp(null, { settings: { archiveFolder }, ...options });
  const handlers = { ...assetHandlers(app.core), ...bookHandlers(app.core) };
  const call = async (channel, input = {}) =>
    handlers[channel](channels[channel].input.parse({ accountId: app.id, taskId: randomUUID(), ...input }));
  const year = () => call('books.year', { year: 2026 });
  return {
    ...{ app, call, year, archiveFolder },
    root: path.join(archiveFolder, `${SCHOOL.name} (${SCHOOL.npsn})`),
    add: (...entries) => call('assets.add', { entries }),
    numbers: async () => (await year()).assets.map(({ units }) => units.map(({ no }) => no)),
    async pdf(channel, input) {
      const made = await call(channel, { size: 'A4', ...input });
      const bytes = Buffer.from((await app.core.papers.documents.content(app.id, made.handle)).bytes);
      return { ...made, bytes, text: pdfPages(bytes).join(' ').replace(/\s+/g, ' ') };
    },
  };
}

/** Its one capital voucher is BNU02, with Rp1.110.000 of books that were planned at Rp55.500 each. */
export async function pcWithBooks(archiveFolder = tempDir(), options: AppOptions = {}) {
  const pc = await emptyPc(archiveFolder, options);
  await pc.call('books.import', { files: [await cashBookPdf(2, FEBRUARY), await planPdf('stage', PLAN)] });
  return pc;
}
