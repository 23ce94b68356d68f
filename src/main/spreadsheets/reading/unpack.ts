import { inflateRawSync } from 'node:zlib';
import { Unzip, UnzipPassThrough, unzipSync } from 'fflate';
import { FailureError } from '@/shared/results';
import { SHEET_LIMITS } from '@/shared/sheets/cells';
import { damaged, refusal } from './refusals';

const DEFLATE = 8;
/** The library recurses for each entry of a slice. */
const SLICE_BYTES = 16_384;

/** Leaves the inflating to Node, which is many times faster and can stop at a limit. */
class StillDeflated extends UnzipPassThrough {
  static override compression = DEFLATE;
}

function tooLarge(): FailureError {
  return refusal(
    `Isi berkas ini lebih dari ${SHEET_LIMITS.unpackedBytes / 1e6} MB setelah dibuka. Bagi berkasnya.`,
  );
}

/** The XML parts of a zip. The sizes that it declares may be false, so what really inflates is counted. */
export function unpackXml(bytes: Uint8Array): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let room = SHEET_LIMITS.unpackedBytes;
  const entries: { name: string; deflated: boolean; chunks: Uint8Array[] }[] = [];
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    entries.push({ name: file.name.replaceAll('\\', '/'), deflated: file.compression === DEFLATE, chunks });
    file.ondata = (error, chunk) => {
      if (error) throw error;
      chunks.push(chunk);
    };
    file.start();
  });
  unzip.register(StillDeflated);
  try {
    // Unpacks nothing, but fails when the directory at the file's end is cut off.
    unzipSync(bytes, { filter: () => false });
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      unzip.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
    }
    for (const { name, deflated, chunks } of entries) {
      const stored = Buffer.concat(chunks);
      const part = deflated ? inflateRawSync(stored, { maxOutputLength: room }) : stored;
      if ((room -= part.length) <= 0) throw tooLarge();
      parts.set(name, part);
    }
  } catch (error) {
    if (error instanceof FailureError) throw error;
    throw (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : damaged();
  }
  return parts;
}
