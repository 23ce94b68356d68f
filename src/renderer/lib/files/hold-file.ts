import type { HeldFile } from '@/shared/bridge/data';
import { FILE_RULES, type FilePurpose } from '@/shared/domain/file-rules';
import { invoke } from '../bridge';
import { CAUSES, refusal } from './limits';

/** Hands main a copy of a picked file, and gets its handle back. */
export async function holdFile(accountId: string, file: File, purpose: FilePurpose): Promise<HeldFile> {
  // Before reading it, so that a video picked by mistake is refused at once.
  if (file.size > FILE_RULES[purpose].maxBytes) throw refusal(FILE_RULES[purpose].tooLarge);
  const buffer = await file.arrayBuffer().catch(() => {
    throw refusal(CAUSES.unreadable);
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
      throw refusal(CAUSES.damagedPicture);
    });
    picture.close();
  }
  return held;
}
