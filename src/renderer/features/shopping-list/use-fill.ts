import { useEffect, useRef, useState } from 'react';
import type { WriteResult } from '@/shared/bridge/results';
import { fillStep, type FillStep, type InCart, type Purchase } from '@/shared/domain/cart-fill';
import { sum } from '@/shared/domain/money';
import { invoke } from '../../lib/bridge';
import { useActiveId } from '../../lib/session';
import { useBatch, writeSilently, type Batch } from '../../lib/use-batch';
import { readNow } from '../../lib/use-read';
import { askToConfirm } from '../../ui/confirm-dialog';
import { showError } from '../../ui/toast';
import type { ListPlan } from './use-plan';

export const FILL_OUTCOMES = {
  done: { label: 'Masuk keranjang', color: 'green' },
  present: { label: 'Sudah di keranjang', color: 'green' },
  refused: { label: 'Gagal', color: 'red' },
  unknown: { label: 'Belum pasti', color: 'orange' },
  skipped: { label: 'Dilewati', color: 'orange' },
};

interface FillResult {
  outcome: keyof typeof FILL_OUTCOMES;
  message: string | null;
}

export interface Fill {
  batch: Batch;
  busy: boolean;
  /** By product. Empty once the plan is no longer the one that was filled. */
  results: ReadonlyMap<string, FillResult>;
  run: () => Promise<void>;
}

function purchasesOf({ needs, chosen }: ListPlan): (Purchase & { name: string })[] {
  const picked = needs.flatMap((need, index) =>
    chosen.picks[index] ? { need, pick: chosen.picks[index] } : [],
  );
  const byProduct = Map.groupBy(picked, ({ pick }) => pick.product.id);
  return [...byProduct].map(([productId, same]) => ({
    productId,
    name: same[0]?.pick.product.name ?? '',
    quantity: sum(same.map(({ need }) => need.quantity)),
    alternatives: same
      .flatMap(({ need }) => need.products.map(({ id }) => id))
      .filter((id) => !byProduct.has(id)),
  }));
}

/** Reads the carts afresh each time and sends only what they lack, so a retry cannot double a line. */
export function useFill(plan: ListPlan, onFilled: (productIds: string[]) => void): Fill {
  const accountId = useActiveId();
  const batch = useBatch();
  const running = useRef(false);
  const mounted = useRef(false);
  const isOpen = (): boolean => mounted.current;
  useEffect(() => {
    mounted.current = true;
    return () => void (mounted.current = false);
  }, []);
  const [busy, setBusy] = useState(false);
  const [last, setLast] = useState<{ of: string; results: Fill['results'] } | null>(null);
  const purchases = purchasesOf(plan);
  const signature = JSON.stringify(purchases);

  async function send(
    { productId, quantity, name }: (typeof purchases)[number],
    step: FillStep,
  ): Promise<WriteResult<unknown>> {
    if (step.action === 'raise')
      return writeSilently(accountId, 'carts.updateItem', {
        cartItemId: step.cartItemId,
        type: 'quantity',
        quantity,
      });
    const input = { productId, quantity, isAbsent: true };
    const result = await writeSilently(accountId, 'carts.add', input);
    if (result.outcome !== 'unknown' || !result.held) return result;
    const again = await askToConfirm({
      title: 'Kirim ulang?',
      message: `Pengiriman ${name} sebelumnya tidak terjawab, dan barangnya belum tampak di keranjang. Jika server terlambat mencatatnya, jumlahnya dapat menjadi ganda.`,
      confirmLabel: 'Kirim ulang',
      cancelLabel: 'Tidak',
    });
    return again ? invoke('api.write', { accountId, operation: 'carts.add', input, resend: true }) : result;
  }

  async function fill(): Promise<void> {
    const { rows } = await readNow(accountId, 'carts.list', {});
    if (!isOpen()) return;
    const held: InCart[] = rows.flatMap(({ items, merchant }) =>
      items.map((item) => ({ ...item, shopName: merchant.name })),
    );
    const steps = purchases.map((purchase) => ({ purchase, step: fillStep(purchase, held) }));
    const sent = await batch.start(
      steps
        .filter(({ step }) => step.action === 'add' || step.action === 'raise')
        .map(({ purchase, step }) => ({ id: purchase.productId, run: () => send(purchase, step) })),
    );
    const results = steps.map(({ purchase: { productId }, step }): [string, FillResult] => {
      const message = 'note' in step ? step.note : null;
      return [
        productId,
        { message, ...(sent.get(productId) ?? { outcome: step.action === 'keep' ? 'present' : 'skipped' }) },
      ];
    });
    setLast({ of: signature, results: new Map(results) });
    const added = [...sent].filter(([, { outcome }]) => outcome === 'done').map(([productId]) => productId);
    // A list that was closed meanwhile must not be saved again.
    if (isOpen() && added.length > 0) onFilled(added);
  }

  return {
    batch,
    busy,
    results: last?.of === signature ? last.results : new Map(),
    async run() {
      if (running.current) return;
      running.current = true;
      setBusy(true);
      setLast(null);
      await fill().catch(showError);
      running.current = false;
      setBusy(false);
    },
  };
}
