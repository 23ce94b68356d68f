import { useEffect, useRef, useState } from 'react';
import { invoke } from '@/renderer/lib/bridge';
import { markStale } from '@/renderer/lib/query-client';
import { useActiveId } from '@/renderer/lib/session';
import { useBatch, type Batch } from '@/renderer/lib/use-batch';
import { readNow } from '@/renderer/lib/use-read';
import { sendWrite } from '@/renderer/ui/send-write';
import { showError } from '@/renderer/ui/toast';
import type { BuyerProfile } from '@/shared/api/profile';
import type { ShoppingList } from '@/shared/bridge/lists';
import { leftToBuy, type FillPick } from '@/shared/domain/books/lists';
import { fillStep, type FillStep, type InCart, type Purchase } from '@/shared/domain/buying/cart-fill';
import { sum } from '@/shared/domain/money';
import type { WriteResult } from '@/shared/results';
import { fundingFor, readyCarts } from './ready-carts';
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

function purchasesOf({ needs, chosen }: ListPlan): Purchase[] {
  const picked = needs.flatMap((need, index) =>
    chosen.picks[index] ? { need, pick: chosen.picks[index] } : [],
  );
  const byProduct = Map.groupBy(picked, ({ pick }) => pick.product.id);
  return [...byProduct].map(([productId, same]) => ({
    productId,
    quantity: sum(same.map(({ need }) => need.quantity)),
    alternatives: same
      .flatMap(({ need }) => need.products.map(({ id }) => id))
      .filter((id) => !byProduct.has(id)),
  }));
}

function picksOf({ needs, chosen }: ListPlan): (FillPick & { left: number })[] {
  return needs.flatMap(({ matches }, index) => {
    const product = chosen.picks[index]?.product;
    return matches.flatMap(({ line, amount }) =>
      product && amount
        ? { row: line.row, productId: product.id, name: product.name, left: leftToBuy(line) ?? 0, ...amount }
        : [],
    );
  });
}

/** Reads the carts afresh each time and sends only what they lack, so a retry cannot double a line. */
export function useFill(list: ShoppingList, plan: ListPlan, buyer: BuyerProfile, onStart: () => void): Fill {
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

  function send({ productId, quantity }: Purchase, step: FillStep): Promise<WriteResult<unknown>> {
    if (step.action === 'raise')
      return sendWrite(accountId, 'carts.updateItem', {
        cartItemId: step.cartItemId,
        type: 'quantity',
        quantity,
      });
    return sendWrite(accountId, 'carts.add', { productId, quantity, isAbsent: true }, { mayAsk: true });
  }

  async function fill(): Promise<void> {
    const { rows } = await readNow(accountId, 'carts.list', {});
    if (!isOpen()) return;
    onStart();
    await invoke('lists.recordFill', { accountId, id: list.id, picks: picksOf(plan) });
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
    if (isOpen())
      await readyCarts(
        accountId,
        plan.chosen.parcels.map(({ shopId }) => shopId),
        fundingFor(list, buyer),
      );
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
      await markStale(accountId, ['archive']);
      running.current = false;
      setBusy(false);
    },
  };
}
