import { Modal, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { useAppState } from '@/renderer/lib/session';
import { DialogButtons } from '@/renderer/ui/dialog-buttons';
import { showError, toast } from '@/renderer/ui/toast';
import { SIGNING_IN } from '@/renderer/ui/use-sign-in';

/** Any web page can open a sign-in link, and it may be for someone else's account. */
export function LinkConfirmation(): ReactNode {
  const { pendingLink } = useAppState();
  const navigate = useNavigate();
  if (!pendingLink) return null;

  const decline = (): void =>
    void invoke('accounts.answerLink', { linkId: pendingLink.id, accept: false }).catch(showError);
  const accept = async (): Promise<void> => {
    const progress = toast.progress(SIGNING_IN);
    try {
      await navigate('/');
      await invoke('accounts.answerLink', { linkId: pendingLink.id, accept: true });
      progress.finish('Berhasil masuk');
    } catch (error) {
      progress.cancel('Tautan masuk tidak dapat dipakai');
      showError(error);
    }
  };

  return (
    <Modal opened onClose={decline} title="Masuk lewat tautan?">
      <Text>
        Sebuah tautan meminta aplikasi ini masuk ke server <b>{pendingLink.serverName}</b>. Lanjutkan hanya
        jika Anda sendiri yang baru membuka tautan itu.
      </Text>
      <DialogButtons confirmLabel="Masuk" onCancel={decline} onConfirm={() => void accept()} />
    </Modal>
  );
}
