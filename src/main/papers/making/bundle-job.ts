import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import { renderPdf } from '@/pdf/render';
import type { Fact } from '@/pdf/tables';
import type { Gap } from '@/shared/bridge/papers';
import { failureError } from '@/shared/results';
import { diskFailure, writeWhole } from '../../storage/disk';
import type { Report } from '../../tasks/jobs';
import { Binder, UnreadablePiece, type Bookmark } from './binder';
import {
  contentsPages,
  coverPages,
  expectedContentsPages,
  remarksPage,
  type BundleCover,
  type Listed,
} from './bundle-pages';

/** The whole bundle is held in memory, twice over while it is saved. */
const MAX_BUNDLE_BYTES = 1_000_000_000;

export interface BundleSection extends Omit<Listed, 'entries'> {
  pieces: (
    | { title: string; path: string; caveat?: string }
    | { title: string; missing: string }
    | { title: string; facts: Fact[] }
  )[];
}

export interface BundleInput {
  cover: BundleCover;
  sections: BundleSection[];
  target: string;
}

const pageCountOf = async (pdf: Uint8Array): Promise<number> => (await PDFDocument.load(pdf)).getPageCount();

/** This process has nothing else to do meanwhile, and an asynchronous read costs several times as much. */
function readPiece(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch {
    throw new UnreadablePiece('Berkasnya tidak ada lagi di folder arsip.');
  }
}

/** Cover, recap, contents and every piece, bookmarked. What is missing or unreadable is named in the contents too. */
export async function makeBundle(
  { cover, sections, target }: BundleInput,
  report: Report,
): Promise<{ pages: number; gaps: Gap[] }> {
  const binder = await Binder.create(`SPJ ${cover.subject}`);
  const listed: Listed[] = [];
  const bookmarks: Bookmark[] = [];
  // An order that is split over vouchers has its papers bound once, and the later vouchers point to them.
  const bound = new Map<string, { number: number; page: PDFPage }>();
  let pages = 0;
  let size = 0;

  for (const [index, { order, voucherNo, pieces }] of sections.entries()) {
    report({ label: `Menyusun ${order.orderNo || voucherNo}`, done: index, total: sections.length + 1 });
    const entries: Listed['entries'] = [];
    const children: Bookmark[] = [];
    for (const piece of pieces) {
      const { title } = piece;
      try {
        if ('missing' in piece) throw new UnreadablePiece(piece.missing);
        const key = 'facts' in piece ? JSON.stringify(piece) : piece.path;
        let first = bound.get(key);
        if (!first) {
          const bytes = 'facts' in piece ? await renderPdf(remarksPage(cover, piece)) : readPiece(piece.path);
          if ((size += bytes.length) > MAX_BUNDLE_BYTES)
            throw failureError(
              'file',
              'Isi bundel ini lebih dari 1 GB. Buat per bulan atau per sumber dana.',
            );
          const added = await binder.add(bytes);
          bound.set(key, (first = { number: pages + 1, page: added[0] }));
          pages += added.length;
        }
        entries.push({ title, page: first.number, problem: ('caveat' in piece && piece.caveat) || null });
        children.push({ title, page: first.page });
      } catch (error) {
        if (!(error instanceof UnreadablePiece)) throw error;
        entries.push({ title, page: null, problem: error.message });
      }
    }
    listed.push({ order, voucherNo, entries });
    const name = [voucherNo, order.orderNo, order.merchantName].filter(Boolean).join(' · ');
    if (children[0])
      bookmarks.push(
        ...(cover.apart === null ? children : [{ title: name, page: children[0].page, children }]),
      );
  }

  report({ label: 'Membuat sampul dan daftar isi', done: sections.length, total: sections.length + 1 });
  const front = await renderPdf(coverPages(cover, listed));
  const frontCount = await pageCountOf(front);
  // The contents' own length shifts its page numbers, which in turn cannot change that length.
  const expected = expectedContentsPages(listed);
  let contents = await renderPdf(contentsPages(cover, listed, frontCount + expected));
  const contentsCount = await pageCountOf(contents);
  if (contentsCount !== expected)
    contents = await renderPdf(contentsPages(cover, listed, frontCount + contentsCount));
  const [contentsPage] = await binder.add(contents, 'start');
  const [coverPage, recapPage] = await binder.add(front, 'start');
  const opening = [
    { title: 'Sampul', page: coverPage },
    ...(recapPage && cover.apart ? [{ title: 'Rekapitulasi', page: recapPage }] : []),
    { title: 'Daftar Isi', page: contentsPage },
  ];
  const bundle = await binder.save([...opening, ...bookmarks]);
  // Writing would make the folder anew where a share has just dropped.
  if (!existsSync(path.dirname(target))) throw diskFailure({ code: 'ENOENT' });
  await writeWhole(target, bundle);

  const gaps = listed.flatMap(({ order: { orderNo }, voucherNo, entries }) =>
    entries.flatMap(({ title, problem }) =>
      problem === null ? [] : [{ orderNo: orderNo || voucherNo, title, reason: problem }],
    ),
  );
  return { pages: frontCount + contentsCount + pages, gaps };
}
