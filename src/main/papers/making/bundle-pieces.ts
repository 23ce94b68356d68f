import { readFileSync } from 'node:fs';
import { renderPdf } from '@/pdf/render';
import type { Fact } from '@/pdf/tables';
import { failureError } from '@/shared/results';
import { UnreadablePiece, type Binder, type Pages } from './binder';
import { remarksPage, type BundleCover } from './bundle-pages';
import { isShownIn } from './picture-data';

/** The whole bundle is held in memory, twice over while it is saved. */
const MAX_BUNDLE_BYTES = 1_000_000_000;

export type Piece = {
  title: string;
  /** The checklist's item that it belongs to. */
  item?: string;
  /** The purchase that it belongs to, by its key and its number. A voucher's own paper has none. */
  owner?: { key: string; orderNo: string };
  /** It is left out once its purchase's paper of that item is bound. */
  replacedBy?: { item: string; says: string };
  /** It is left out when another of its purchase's papers shows the same picture. */
  mayRepeat?: boolean;
} & ({ path: string; caveat?: string } | { missing: string } | { leftOut: string } | { facts: Fact[] });

/** This process has nothing else to do meanwhile, and an asynchronous read costs several times as much. */
function readPiece(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch {
    throw new UnreadablePiece('Berkasnya tidak ada lagi di folder arsip.');
  }
}

/** A file that is in the bundle, where it has a number once it has its place. */
interface Bound {
  pages: Pages;
  number?: number;
}

type Held = Piece & { path: string };
type Outcome = Bound | { problem: string } | { leftOut: string };

/** Reads a bundle's pieces into its binder, each file once. */
export class PieceReader {
  /** An order that is split over vouchers has its papers bound once, and the later vouchers point to them. */
  private readonly bound = new Map<string, Bound>();
  private size = 0;

  constructor(
    private readonly binder: Binder,
    private readonly cover: BundleCover,
  ) {}

  /** What may be left out is read last, so that it stays when the paper that would replace it cannot be read. */
  async read(pieces: readonly Piece[]): Promise<Map<Piece, Outcome>> {
    // The answer keeps the pieces' own order.
    const outcomes = new Map<Piece, Outcome>(pieces.map((piece) => [piece, { problem: '' }]));
    const held: Held[] = [];
    const rank = ({ replacedBy, mayRepeat }: Piece): number => (mayRepeat ? 2 : replacedBy ? 1 : 0);
    for (const piece of pieces.toSorted((a, b) => rank(a) - rank(b))) {
      const beside = held.filter((other) => !other.owner || other.owner.key === piece.owner?.key);
      const outcome = await this.outcomeOf(piece, beside).catch((error: unknown) => {
        if (!(error instanceof UnreadablePiece)) throw error;
        return { problem: error.message };
      });
      outcomes.set(piece, outcome);
      if ('pages' in outcome && 'path' in piece) held.push(piece);
    }
    return outcomes;
  }

  private async outcomeOf(piece: Piece, beside: readonly Held[]): Promise<Outcome> {
    const { replacedBy, mayRepeat } = piece;
    if (replacedBy && beside.some((other) => other.item === replacedBy.item))
      return { leftOut: replacedBy.says };
    if ('leftOut' in piece) return { leftOut: piece.leftOut };
    if ('missing' in piece) return { problem: piece.missing };
    const key = 'facts' in piece ? JSON.stringify(piece) : piece.path;
    const earlier = this.bound.get(key);
    if (earlier) return earlier;
    const bytes =
      'facts' in piece ? Buffer.from(await renderPdf(remarksPage(this.cover, piece))) : readPiece(piece.path);
    const showing = mayRepeat ? beside.find((other) => isShownIn(bytes, readPiece(other.path))) : undefined;
    if (showing) return { leftOut: `Sudah tampil di ${showing.title}.` };
    if ((this.size += bytes.length) > MAX_BUNDLE_BYTES)
      throw failureError('file', 'Isi bundel ini lebih dari 1 GB. Buat per bulan atau per sumber dana.');
    const bound = { pages: await this.binder.read(bytes) };
    this.bound.set(key, bound);
    return bound;
  }
}
