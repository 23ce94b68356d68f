import { fileTypeFromBuffer } from 'file-type';
import { imageSize } from 'image-size';
import { EMPTY_FILE, sniffFileKind, type FileKind } from '@/shared/domain/file-rules';
import { CAUSES, MAX_PIXELS, MAX_SOURCE_BYTES } from './limits';

export type SourceKind = FileKind | 'heic' | 'webp';

/** A file that can be used or converted, or else why not, with the rule of the field that it also breaks. */
export type Finding =
  { kind: SourceKind; pages?: number } | { kind: null; cause: string; breaks?: 'wrongKind' | 'tooLarge' };

const HEAD_BYTES = 65_536;

const OTHER_KINDS: readonly (readonly [mediaType: RegExp, name: string])[] = [
  [/wordprocessing|opendocument\.text|rtf/, 'dokumen Word'],
  [/spreadsheet/, 'lembar kerja Excel'],
  [/presentation/, 'presentasi PowerPoint'],
  [/x-cfb/, 'dokumen Word atau Excel'],
  [/^video/, 'video'],
  [/^audio/, 'rekaman suara'],
];

function otherKind(type: { mime: string; ext: string } | undefined, head: Uint8Array): string {
  const isPage = /^\s*<(!doctype html|html)/i.test(new TextDecoder().decode(head));
  const known = isPage ? 'halaman web' : OTHER_KINDS.find(([pattern]) => pattern.test(type?.mime ?? ''))?.[1];
  const name = known ?? (type && `file ${type.ext.toUpperCase()}`);
  return name
    ? `Isinya adalah ${name}. Mengganti nama file tidak mengubah jenisnya.`
    : 'Isinya tidak dikenali sebagai gambar atau PDF.';
}

/** An earlier end mark does not count: linearised and signed PDFs have several. */
function pdfIsCut(bytes: Uint8Array): boolean {
  const text = new TextDecoder('latin1').decode(bytes);
  const end = text.lastIndexOf('%%EOF');
  return end < 0 || /\d \d+ obj\b/.test(text.slice(end));
}

function pictureFault(bytes: Uint8Array): string | null {
  try {
    const size = imageSize(bytes);
    // A HEIC lists its tiles and thumbnail along with the picture.
    const sizes = [size, ...(size.images ?? [])];
    return sizes.some(({ width, height }) => width * height > MAX_PIXELS) ? CAUSES.tooManyPixels : null;
  } catch {
    return CAUSES.damagedPicture;
  }
}

/** Judges a file by its content, without decoding it. */
export async function identify(file: Blob): Promise<Finding> {
  if (file.size === 0) return { kind: null, cause: EMPTY_FILE };
  const head = await file.slice(0, HEAD_BYTES).bytes();
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  const convertible = type?.ext === 'heic' || type?.ext === 'webp' ? type.ext : null;
  const kind = sniffFileKind(head) ?? convertible;
  if (kind === null) return { kind, cause: otherKind(type, head), breaks: 'wrongKind' };
  if (file.size > MAX_SOURCE_BYTES) return { kind: null, cause: CAUSES.tooManyBytes, breaks: 'tooLarge' };

  const bytes = await file.bytes();
  if (kind === 'pdf') return pdfIsCut(bytes) ? { kind: null, cause: CAUSES.cutPdf } : { kind };
  const cause = pictureFault(bytes);
  return cause === null ? { kind } : { kind: null, cause };
}
