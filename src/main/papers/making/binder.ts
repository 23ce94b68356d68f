import {
  concatTransformationMatrix,
  PageSizes,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFObjectCopier,
  PDFPage,
  type PDFRef,
} from '@cantoo/pdf-lib';
import { isWholeImage } from '@/pdf/image-check';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { orientationOf } from './exif';
import { stampPage } from './page-stamp';
import { flattenForm } from './pdf-forms';
import { carryLayers } from './pdf-layers';

const IMAGE_MARGIN = 36;

export type Pages = [PDFPage, ...PDFPage[]];

export interface Bookmark {
  title: string;
  page: PDFPage;
  children?: Bookmark[];
}

/** Why a file could not be bound, in words for the user. */
export class UnreadablePiece extends Error {}

async function openPdf(bytes: Uint8Array): Promise<PDFDocument> {
  const options = { updateMetadata: false, parseSpeed: Infinity };
  const plain = await PDFDocument.load(bytes, { ...options, ignoreEncryption: true });
  if (!plain.isEncrypted) return plain;
  // Banks lock their slips against editing, with no password for reading.
  return PDFDocument.load(bytes, { ...options, password: '' }).catch(() => {
    throw new UnreadablePiece('Berkasnya terkunci dengan kata sandi.');
  });
}

/** Binds PDFs and pictures into one document. */
export class Binder {
  private constructor(private readonly document: PDFDocument) {}

  static async create(title: string): Promise<Binder> {
    const document = await PDFDocument.create();
    document.setTitle(title);
    document.setLanguage('id-ID');
    document.setCreator('Siplah Desktop');
    return new Binder(document);
  }

  /** Gives the pages added: all of the file's, or none and an `UnreadablePiece`. */
  async add(bytes: Uint8Array, place: 'end' | 'start' = 'end'): Promise<Pages> {
    const pages = await this.read(bytes);
    this.insert(pages, place);
    return pages;
  }

  insert(pages: Pages, place: 'end' | 'start' = 'end'): void {
    pages.forEach((page, index) => this.place(page, place === 'end' ? null : index));
  }

  /** Writes its label and "n dari N" under each page that has a label. They are given in the document's order. */
  number(pages: readonly { page: PDFPage; label: string | null }[]): void {
    const { context } = this.document;
    const helvetica = { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica', Encoding: 'WinAnsiEncoding' };
    const font = context.register(context.obj(helvetica));
    for (const [index, { page, label }] of pages.entries())
      if (label !== null) stampPage(page, font, label, index + 1, pages.length);
  }

  /** As `add`, but the pages have no place until they are inserted. */
  async read(bytes: Uint8Array): Promise<Pages> {
    try {
      if (sniffFileKind(bytes) !== 'pdf') return [await this.picturePage(bytes)];
      const source = await openPdf(bytes);
      const [first, ...rest] = await this.copyPages(source);
      if (!first) throw new UnreadablePiece('Berkasnya tidak berisi halaman.');
      return [first, ...rest];
    } catch (error) {
      throw error instanceof UnreadablePiece
        ? error
        : new UnreadablePiece('Berkasnya rusak dan tidak dapat dibaca.');
    }
  }

  async save(bookmarks: Bookmark[]): Promise<Uint8Array> {
    const { catalog, context } = this.document;
    const root = context.nextRef();
    context.assign(
      root,
      context.obj({ Type: 'Outlines', ...this.outline(bookmarks, root), Count: bookmarks.length }),
    );
    catalog.set(PDFName.of('Outlines'), root);
    catalog.set(PDFName.of('PageMode'), PDFName.of('UseOutlines'));
    // Object streams would take half as long again.
    return this.document.save({ useObjectStreams: false, objectsPerTick: Infinity });
  }

  /** The library's own `copyPages` leaves behind the form and the layers, which decide what a page shows. */
  private async copyPages(source: PDFDocument): Promise<PDFPage[]> {
    flattenForm(source);
    await source.flush();
    const { context } = this.document;
    const copier = PDFObjectCopier.for(source.context, context);
    const pages = source.getPages().map(({ node }) => copier.copy(node));
    carryLayers(source, this.document, copier);
    return pages.map((node) => PDFPage.of(node, context.register(node), this.document));
  }

  /** Null for the end. The library's own `addPage` walks every earlier page to get there. */
  private place({ node, ref }: PDFPage, index: number | null): void {
    const { catalog } = this.document;
    node.setParent(catalog.get(PDFName.of('Pages')) as PDFRef);
    if (index === null) catalog.Pages().pushLeafNode(ref);
    else catalog.Pages().insertLeafNode(ref, index);
  }

  private outline(bookmarks: Bookmark[], parent: PDFRef): { First?: PDFRef; Last?: PDFRef } {
    const { context } = this.document;
    const entries = bookmarks.map((bookmark) => ({ ...bookmark, ref: context.nextRef() }));
    entries.forEach(({ title, page, children = [], ref }, index) => {
      const links = { Parent: parent, Prev: entries[index - 1]?.ref, Next: entries[index + 1]?.ref };
      // A negative count starts closed.
      const below = children.length > 0 && { ...this.outline(children, ref), Count: -children.length };
      context.assign(
        ref,
        context.obj({ Title: PDFHexString.fromText(title), Dest: [page.ref, 'Fit'], ...links, ...below }),
      );
    });
    return { First: entries[0]?.ref, Last: entries.at(-1)?.ref };
  }

  /** Puts the picture upright in the middle of an A4 page. */
  private async picturePage(given: Uint8Array): Promise<PDFPage> {
    // The library reads from the start of the underlying buffer, which a pooled one shares.
    const bytes = new Uint8Array(given);
    if (!isWholeImage(bytes)) throw new Error('Not a whole picture.');
    const isJpeg = sniffFileKind(bytes) === 'jpeg';
    const image = await (isJpeg ? this.document.embedJpg(bytes) : this.document.embedPng(bytes));
    const [a, b, c, d] = orientationOf(bytes);
    const [pageWidth, pageHeight] = PageSizes.A4;
    const room = [pageWidth - 2 * IMAGE_MARGIN, pageHeight - 2 * IMAGE_MARGIN] as const;
    const isSideways = a === 0;
    const { width, height } = isSideways
      ? image.scaleToFit(room[1], room[0])
      : image.scaleToFit(room[0], room[1]);
    const page = PDFPage.create(this.document);
    page.setSize(pageWidth, pageHeight);
    // The picture is turned or mirrored about its centre, which is the page's.
    page.pushOperators(concatTransformationMatrix(a, b, c, d, pageWidth / 2, pageHeight / 2));
    page.drawImage(image, { x: -width / 2, y: -height / 2, width, height });
    return page;
  }
}
