import { invoke } from '@/renderer/lib/bridge';
import { toast } from '@/renderer/ui/toast';

/** Asks where, and writes the document that main holds under this handle. False when the user cancels. */
export async function saveDocument(accountId: string, handle: string): Promise<boolean> {
  const saved = await invoke('documents.save', { accountId, handle });
  if (saved) toast.success(saved.fileName, { title: 'Dokumen tersimpan' });
  return saved !== null;
}
