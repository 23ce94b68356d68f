import { useState } from 'react';
import { z } from 'zod';
import { useStored } from '@/renderer/lib/use-stored';

export const waybillsByOrder = z.record(z.string(), z.string());

interface Waybills {
  byOrder: Record<string, string>;
  type: (byOrder: Record<string, string>) => void;
  /** They stay on screen until the dialog closes. */
  forget: (orderIds: string[]) => void;
}

/** Kept by main, so that leaving the dialog, the screen or the app does not cost a pile of scanned waybills. */
export function useWaybills(): Waybills {
  const [stored = {}, store] = useStored('waybills.v1', waybillsByOrder);
  // The stored copy reaches the screen a moment later, which is too late for a scanner's next key.
  const [typed, setTyped] = useState<Record<string, string>>({});
  return {
    byOrder: { ...stored, ...typed },
    type(byOrder) {
      const next = { ...typed, ...byOrder };
      setTyped(next);
      store({ ...stored, ...next });
    },
    forget: (orderIds) =>
      store(Object.fromEntries(Object.entries(stored).filter(([orderId]) => !orderIds.includes(orderId)))),
  };
}
