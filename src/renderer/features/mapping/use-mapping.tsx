import { useState } from 'react';
import type { Cart } from '@/shared/api/shapes/cart';
import type { CompareGroup } from '@/shared/api/shapes/comparison';
import { IN_APP_MAPPING_NOTE } from '@/shared/domain/budget';
import { invoke } from '../../lib/bridge';
import { markStale } from '../../lib/query-client';
import { useActiveId, useServer } from '../../lib/session';
import { useBuyer } from '../../lib/use-buyer';
import { askToConfirm } from '../../ui/confirm-dialog';
import { openDialog } from '../../ui/open-dialog';
import { showError } from '../../ui/toast';
import { MappingForm } from './mapping-form';

const TITLE = 'Pemetaan belanja';

export interface Mapping {
  /** False when this server has neither way. Picking a funding source is then all there is. */
  available: boolean;
  /** The mapping page's window is open. */
  pending: boolean;
  /** Resolves with whether the user went through with it. */
  open: (cart: Cart, group?: CompareGroup) => Promise<boolean>;
}

/** Maps a cart to RKAS activities: inside the app where the school has that, or else on the server's own page. */
export function useMapping(): Mapping {
  const accountId = useActiveId();
  const hasMappingPage = useServer().settings.mappingUrl !== null;
  const inApp = useBuyer()?.school?.adminNote?.includes(IN_APP_MAPPING_NOTE) ?? false;
  const [pending, setPending] = useState(false);

  async function openInApp(cart: Cart, group?: CompareGroup): Promise<boolean> {
    return (
      (await openDialog<true>({ title: TITLE, size: 'xl' }, (close) => (
        <MappingForm cart={cart} group={group} onClose={close} />
      ))) === true
    );
  }

  async function openPage(): Promise<boolean> {
    const agreed = await askToConfirm({
      title: TITLE,
      message:
        'Anda akan dibawa ke halaman pemetaan belanja. Di sana, pilih sumber dana dan petakan pesanan ke kegiatan dalam RKAS yang sudah disahkan. Tutup jendelanya setelah selesai.',
      confirmLabel: 'Lanjutkan',
    });
    if (!agreed) return false;
    setPending(true);
    try {
      await invoke('mapping.openPage', { accountId });
      await markStale(accountId, ['carts']);
      return true;
    } catch (error) {
      showError(error);
      return false;
    } finally {
      setPending(false);
    }
  }

  return { available: inApp || hasMappingPage, pending, open: inApp ? openInApp : openPage };
}
