import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { FailureError } from '@/shared/bridge/results';
import { SHEET_LIMITS } from '@/shared/sheets/cells';
import { damaged, refusal } from './refusals';

/** Inflates to 16 MB at the very most, so the limit is never overshot by more. */
const SLICE_BYTES = 16_384;

function checkSize(size: number): void {
  if (size <= SHEET_LIMITS.unpackedBytes) return;
  throw refusal(
    `Isi berkas ini lebih dari ${SHEET_LIMITS.unpackedBytes / 1e6} MB setelah dibuka. Bagi berkasnya.`,
  );
}

/** The XML parts of a zip. The sizes that it declares may be false, so what really inflates is counted too. */
export function unpackXml(bytes: Uint8Array): Map<string, Buffer> {
  const isWanted = (name: string): boolean => /\.(xml|rels)$/.test(name);
  const parts = new Map<string, Buffer>();
  let declared = 0;
  let inflated = 0;
  const unzip = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      checkSize((inflated += chunk.length));
      chunks.push(chunk);
      if (final) parts.set(file.name.replaceAll('\\', '/'), Buffer.concat(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    // Unpacks nothing, but fails when the directory at the file's end is cut off.
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (isWanted(name)) checkSize((declared += originalSize));
        return false;
      },
    });
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      unzip.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
    }
  } catch (error) {
    throw error instanceof FailureError ? error : damaged();
  }
  return parts;
}
