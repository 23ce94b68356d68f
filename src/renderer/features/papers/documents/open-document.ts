import { collect, invoke } from '@/renderer/lib/bridge';
import type { Openable, OpenedDocument } from '@/shared/bridge/papers';

export async function openDocument(accountId: string, what: Openable): Promise<OpenedDocument> {
  const { parts, ...document } = await invoke('documents.open', { accountId, what });
  // A Blob joins the parts off this thread.
  const bytes = await new Blob(await collect(parts)).bytes();
  return { ...document, bytes };
}
