import { formatNumber } from './money';

export type FileKind = 'jpeg' | 'png' | 'pdf';

export const MEDIA_TYPES: Record<FileKind, string> = {
  jpeg: 'image/jpeg',
  png: 'image/png',
  pdf: 'application/pdf',
};

export const FILE_EXTENSIONS: Record<FileKind, string> = { jpeg: 'jpg', png: 'png', pdf: 'pdf' };

interface FileRule {
  kinds: readonly FileKind[];
  maxBytes: number;
  wrongKind: string;
  tooLarge: string;
}

export const FILE_PURPOSES = ['photo', 'proof', 'letter', 'attachment'] as const;
export type FilePurpose = (typeof FILE_PURPOSES)[number];

export const FILE_RULES: Record<FilePurpose, FileRule> = {
  photo: {
    kinds: ['jpeg', 'png'],
    maxBytes: 10_240_000,
    wrongKind: 'Format yang diperbolehkan hanya png, jpg, jpeg',
    tooLarge: 'Ukuran file melebihi ketentuan 10mb!',
  },
  proof: {
    kinds: ['jpeg', 'png', 'pdf'],
    maxBytes: 3_000_000,
    wrongKind: 'Hanya bisa upload File PDF dan Gambar (jpg, jpeg, png)',
    tooLarge: 'Ukuran File Tidak Boleh Lebih dari 3MB',
  },
  letter: {
    kinds: ['pdf'],
    maxBytes: 3_000_000,
    wrongKind: 'File harus berupa PDF',
    tooLarge: 'Maksimal ukuran file 3MB',
  },
  attachment: {
    kinds: ['jpeg', 'png', 'pdf'],
    maxBytes: 25_000_000,
    wrongKind: 'Lampiran harus berupa PDF atau gambar (jpg, jpeg, png)',
    tooLarge: 'Ukuran lampiran tidak boleh lebih dari 25MB',
  },
};

/** An archive, a web page, JSON or a mail may hold or quote a PDF without being one. */
const HOLDS_OTHER_FILES =
  /^(PK|Rar!|7z\xbc|\xd0\xcf|[^]{257}ustar|(\xef\xbb\xbf)?\s*(<!doctype|<html|<\?xml|[{[]|MIME-Version:))/i;

/** Judges a file by its first bytes, since names and extensions lie. */
export function sniffFileKind(bytes: Uint8Array): FileKind | null {
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (head.startsWith('\x89PNG\r\n\x1a\n')) return 'png';
  // Readers look this far for the header, since PHP and some scanners put a few lines before it.
  return head.includes('%PDF-') && !HOLDS_OTHER_FILES.test(head) ? 'pdf' : null;
}

export const FILE_MISSING = 'Berkas tidak tersedia atau belum diunggah';
export const EMPTY_FILE = 'File ini kosong (0 byte). Pilih file lain.';

/** In the decimal units that the limits are stated in. */
export function formatFileSize(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / 1000))} kB`;
}

export type FileVerdict = { ok: true; kind: FileKind } | { ok: false; message: string };

export function checkFile(bytes: Uint8Array, purpose: FilePurpose): FileVerdict {
  const rule = FILE_RULES[purpose];
  if (bytes.length === 0) return { ok: false, message: EMPTY_FILE };
  if (bytes.length > rule.maxBytes) return { ok: false, message: rule.tooLarge };
  const kind = sniffFileKind(bytes);
  return kind && rule.kinds.includes(kind) ? { ok: true, kind } : { ok: false, message: rule.wrongKind };
}
