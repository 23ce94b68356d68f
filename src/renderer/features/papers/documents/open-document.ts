import { invoke } from '@/renderer/lib/bridge';
import type { Openable, OpenedDocument, Part } from '@/shared/bridge/papers';

/** A large document comes in parts. */
export async function openDocument(accountId: string, what: Openable): Promise<OpenedDocument> {
  const { size, first, ...document } = await invoke('documents.open', { accountId, what });
  const bytes = new Uint8Array(size);
  let part: Part = first;
  for (let filled = 0; ; part = await invoke('documents.nextPart', { accountId, id: part.next })) {
    bytes.set(part.bytes, filled);
    filled += part.bytes.length;
    if (part.next === null) return { ...document, bytes };
  }
}
