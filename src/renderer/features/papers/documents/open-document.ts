import { collect, invoke } from '@/renderer/lib/bridge';
import type { Openable, OpenedDocument } from '@/shared/bridge/papers';
import { sum } from '@/shared/domain/money';

export async function openDocument(accountId: string, what: Openable): Promise<OpenedDocument> {
  const { parts, ...document } = await invoke('documents.open', { accountId, what });
  const pieces = await collect(parts);
  const bytes = new Uint8Array(sum(pieces.map(({ length }) => length)));
  for (const [index, piece] of pieces.entries()) bytes.set(piece, index * (pieces[0]?.length ?? 0));
  return { ...document, bytes };
}
