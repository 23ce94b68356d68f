import { existsSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument, type PDFPage } from '@cantoo/pdf-lib';
import { renderPdf } from '@/pdf/render';
import type { Gap } from '@/shared/bridge/papers';
import { diskFailure, writeWhole } from '../../storage/disk';
import type { Report } from '../../tasks/jobs';
import { Binder, type Bookmark } from './binder';
import {
  contentsPages,
  coverPages,
  expectedContentsPages,
  type BundleCover,
  type Listed,
} from './bundle-pages';
import { PieceReader, type Piece } from './bundle-pieces';

export interface BundleSection extends Omit<Listed, 'entries'> {
  pieces: Piece[];
}

export interface BundleInput {
  cover: BundleCover;
  sections: BundleSection[];
  target: string;
}

const pageCountOf = async (pdf: Uint8Array): Promise<number> => (await PDFDocument.load(pdf)).getPageCount();

/** Cover, recap, contents and every piece, bookmarked. What is missing or left out is named in the contents too. */
export async function makeBundle(
  { cover, sections, target }: BundleInput,
  report: Report,
): Promise<{ pages: number; gaps: Gap[]; leftOut: number }> {
  const binder = await Binder.create(`SPJ ${cover.subject}`);
  const reader = new PieceReader(binder, cover);
  const listed: Listed[] = [];
  const bookmarks: Bookmark[] = [];
  const body: { page: PDFPage; label: string }[] = [];

  for (const [index, { order, voucherNo, pieces }] of sections.entries()) {
    report({ label: `Menyusun ${order.orderNo || voucherNo}`, done: index, total: sections.length + 1 });
    const entries: Listed['entries'] = [];
    const children: Bookmark[] = [];
    for (const [piece, outcome] of await reader.read(pieces)) {
      const { title, owner } = piece;
      if (!('pages' in outcome)) {
        entries.push({ title, page: null, problem: null, ...outcome });
        continue;
      }
      if (outcome.number === undefined) {
        outcome.number = body.length + 1;
        binder.insert(outcome.pages);
        const label = [voucherNo, owner?.orderNo ?? order.orderNo, title].filter(Boolean).join(' · ');
        for (const page of outcome.pages) body.push({ page, label });
      }
      entries.push({ title, page: outcome.number, problem: ('caveat' in piece && piece.caveat) || null });
      children.push({ title, page: outcome.pages[0] });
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
  const listing = await binder.add(contents, 'start');
  const [coverPage, ...recapPages] = await binder.add(front, 'start');
  const [[contentsPage], [recapPage]] = [listing, recapPages];
  binder.number([
    { page: coverPage, label: null },
    ...[...recapPages, ...listing].map((page) => ({ page, label: `SPJ ${cover.subject}` })),
    ...body,
  ]);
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
  const leftOut = listed.flatMap(({ entries }) => entries.filter((entry) => entry.leftOut)).length;
  return { pages: frontCount + contentsCount + body.length, gaps, leftOut };
}
