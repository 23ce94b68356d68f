import {
  degrees,
  PageSizes,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFPage,
  type PDFRef,
} from '@cantoo/pdf-lib';
import { isWholeImage } from '@/pdf/image-check';
import { sniffFileKind } from '@/shared/domain/file-rules';
import { quarterTurnsOf } from './exif';

const IMAGE_MARGIN = 36;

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
  async add(bytes: Uint8Array, place: 'end' | 'start' = 'end'): Promise<[PDFPage, ...PDFPage[]]> {
    try {
      if (sniffFileKind(bytes) !== 'pdf') return [await this.addPicture(bytes)];
      const source = await openPdf(bytes);
      const [first, ...rest] = await this.document.copyPages(source, source.getPageIndices());
      if (!first) throw new UnreadablePiece('Berkasnya tidak berisi halaman.');
      [first, ...rest].forEach((page, index) => this.place(page, place === 'end' ? null : index));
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

  /** Upright and centred on an A4 page. */
  private async addPicture(given: Uint8Array): Promise<PDFPage> {
    // The library reads from the start of the underlying buffer, which a pooled one shares.
    const bytes = new Uint8Array(given);
    if (!isWholeImage(bytes)) throw new Error('Not a whole picture.');
    const isJpeg = sniffFileKind(bytes) === 'jpeg';
    const image = await (isJpeg ? this.document.embedJpg(bytes) : this.document.embedPng(bytes));
    const turns = isJpeg ? quarterTurnsOf(bytes) : 0;
    const [pageWidth, pageHeight] = PageSizes.A4;
    const room = [pageWidth - 2 * IMAGE_MARGIN, pageHeight - 2 * IMAGE_MARGIN] as const;
    const { width, height } =
      turns % 2 === 0 ? image.scaleToFit(room[0], room[1]) : image.scaleToFit(room[1], room[0]);
    // A picture turns about its lower left corner, so that corner is placed where the turn leaves it centred.
    const angle = (-turns * Math.PI) / 2;
    const x = (pageWidth - (width * Math.cos(angle) - height * Math.sin(angle))) / 2;
    const y = (pageHeight - (width * Math.sin(angle) + height * Math.cos(angle))) / 2;
    const page = PDFPage.create(this.document);
    page.setSize(pageWidth, pageHeight);
    page.drawImage(image, { x, y, width, height, rotate: degrees(-90 * turns) });
    this.place(page, null);
    return page;
  }
}
