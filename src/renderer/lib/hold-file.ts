import type { HeldFile } from '@/shared/bridge/contract';
import { FailureError } from '@/shared/bridge/results';
import { FILE_RULES, type FilePurpose } from '@/shared/domain/file-rules';
import { invoke } from './bridge';

const refuse = (message: string): FailureError => new FailureError({ kind: 'file', message });

/** Hands main a copy of a picked file, and gets its handle back. */
export async function holdFile(accountId: string, file: File, purpose: FilePurpose): Promise<HeldFile> {
  // Before reading it, so that a video picked by mistake is refused at once.
  if (file.size > FILE_RULES[purpose].maxBytes) throw refuse(FILE_RULES[purpose].tooLarge);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refuse('File tidak dapat dibaca. Mungkin sudah dipindahkan atau dihapus.');
  });
  const held = await invoke('files.hold', {
    accountId,
    name: file.name,
    bytes: new Uint8Array(buffer),
    purpose,
  });
  if (held.kind !== 'pdf') {
    // A photo cut short in copying starts like any other, and would end up blank on an official paper.
    const picture = await createImageBitmap(file, { resizeWidth: 16 }).catch(() => {
      throw refuse('Gambar ini rusak dan tidak dapat dibuka. Pilih gambar lain.');
    });
    picture.close();
  }
  return held;
}
