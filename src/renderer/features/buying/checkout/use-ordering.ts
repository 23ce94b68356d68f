import { useState } from 'react';
import { useNavigate } from 'react-router';
import { invoke } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { useActiveId, useSession } from '@/renderer/lib/session';
import { visitSite } from '@/renderer/lib/site-visit';
import { askToConfirm } from '@/renderer/ui/confirm-dialog';
import { CONTINUE_ON_SITE } from '@/renderer/ui/site-button';
import { showError, toast } from '@/renderer/ui/toast';
import { PROCESSING, useWrite } from '@/renderer/ui/use-write';
import type { SiteVisit } from '@/shared/bridge/site';
import { formatNumber } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import { mayBeOnSite, type Failure } from '@/shared/results';
import { checkOutcome, newestOrderIds, tellOutcome } from './checkout-outcome';
import { isAboutMapping, type Confirmation } from './prepare-checkout';

interface Ordering {
  /** Resolves with whether the attempt is over. After a refusal the user may try again. */
  order: (reason: string) => Promise<boolean>;
  pending: boolean;
  isOnSite: boolean;
}

/** The operator's page takes up to this many texts to copy. */
const MAX_AT_HAND = 200;

function atHandOf(
  { purchases, planned }: Pick<Confirmation, 'purchases' | 'planned'>,
  reason: string,
): SiteVisit['atHand'] {
  const typed = purchases.flatMap(({ shopName, terms }) => {
    const shop = purchases.length > 1 ? `, ${shopName}` : '';
    return [
      { label: `Batas waktu (hari)${shop}`, text: String(terms.timeLimit) },
      { label: `Catatan${shop}`, text: terms.note },
    ];
  });
  const codes = purchases
    .flatMap(({ lines }) => lines)
    .flatMap(({ name, productId }) =>
      (planned?.get(productId) ?? []).map(({ activity, account, text, quantity }, at, all) => ({
        label: `${truncate(name, 200)}${all.length > 1 ? `, bagian ${at + 1} (${formatNumber(quantity)})` : ''}`,
        text: [activity, account, text].filter(Boolean).join(' · '),
      })),
    );
  return [...typed, { label: 'Alasan', text: reason }, ...codes]
    .filter(({ text }) => text !== '')
    .slice(0, MAX_AT_HAND);
}

/** The checkout's body is our own reading, so any objection to it may be one that the site would not raise. */
const siteMayAccept = (failure: Failure): boolean =>
  mayBeOnSite(failure) || ['invalid', 'rejected'].includes(failure.kind);

function agreesToGoOn(failure: Failure): Promise<boolean> | boolean {
  if (isAboutMapping(failure.message)) return true;
  return askToConfirm({
    title: 'Server menolak pesanan dari aplikasi',
    message: `${failure.message.replace(/\.?$/, '.')} Belum ada pesanan yang dibuat.`,
    confirmLabel: CONTINUE_ON_SITE,
  });
}

/** Sends a confirmed checkout, and follows it to the operator's site where that is what makes the order. */
export function useOrdering(
  { request, purchases, endsOnSite, planned }: Confirmation,
  onOrdered: (cartIds: string[]) => void,
): Ordering {
  const accountId = useActiveId();
  const navigate = useNavigate();
  const [stage, setStage] = useState<'idle' | 'sending' | 'on site'>('idle');
  const leadsOn = (failure: Failure): boolean => endsOnSite && siteMayAccept(failure);
  const feedback = { warn: true, progress: PROCESSING, handles: leadsOn };
  const plain = useWrite('carts.checkout', feedback);
  const toNegotiate = useWrite('negotiations.checkout', feedback);
  const compared = useWrite('comparisons.checkout', feedback);

  function send(reason: string, after: string | null | undefined): ReturnType<typeof plain.run> {
    const carts = purchases.map(({ terms }) => ({ ...terms, after }));
    const [first] = carts;
    if (request.way === 'compared' && first) return compared.run({ ...first, groupId: request.groupId });
    return request.way === 'negotiate'
      ? toNegotiate.run({ carts: carts.map((terms) => ({ ...terms, reason })) })
      : plain.run({ carts });
  }

  function showOrders([only, ...others]: readonly { id: string; orderNo: string | null }[]): void {
    const choice = request.way === 'compared' ? request.reason : undefined;
    if (choice && only && others.length === 0) {
      const named = { accountId, orderId: only.id, orderNo: only.orderNo ?? only.id };
      invoke('archive.setRemarks', { ...named, remarks: { choice } }).catch(showError);
    } else if (choice)
      toast.warning(`Alasan memilih penyedia belum tersimpan. Isi di SPJ pesanannya: ${choice}`, {
        duration: 'infinite',
      });
    void navigate(only && others.length === 0 ? orderPath(only.id) : '/pesanan', { replace: true });
  }

  async function order(reason: string): Promise<boolean> {
    // Only the site cannot do without knowing which orders there were.
    const before = await newestOrderIds(accountId).catch((error: unknown) => {
      if (endsOnSite) throw error;
      return null;
    });
    const result = await send(reason, before ? (before[0] ?? null) : undefined);
    const made = result.outcome === 'done' ? (result.data?.orders ?? []) : [];
    if (result.outcome === 'done' && (!endsOnSite || made.length > 0 || result.wasEarlier)) {
      if (!result.wasEarlier) toast.success('Pesanan berhasil dibuat');
      onOrdered(purchases.map(({ terms }) => terms.id));
      showOrders(made);
      return true;
    }
    if (result.outcome === 'refused' && result.failure.kind === 'repeated') {
      showOrders([]);
      return true;
    }
    if (result.outcome === 'unknown' || before === null) return false;
    if (result.outcome === 'refused' && !(leadsOn(result.failure) && (await agreesToGoOn(result.failure))))
      return false;

    const check = (): ReturnType<typeof checkOutcome> => checkOutcome(accountId, purchases, before);
    // A bare success may have made the order, and then the site must not invite a second one.
    const mayBeMade = result.outcome === 'done' && !result.data?.address;
    const early = mayBeMade ? await check() : null;
    const goesOn = early === null || early.verdict === 'none';
    setStage('on site');
    if (goesOn)
      await visitSite(accountId, { page: 'checkout', atHand: atHandOf({ purchases, planned }, reason) });
    if (useSession.getState().state?.activeId !== accountId) return true;
    const outcome = await tellOutcome(goesOn ? null : early, check);
    onOrdered(outcome.orderedCartIds);
    if (outcome.verdict !== 'none') showOrders(outcome.orders);
    return true;
  }

  return {
    pending: stage !== 'idle',
    isOnSite: stage === 'on site',
    order(reason) {
      setStage('sending');
      return order(reason)
        .catch((error: unknown) => {
          showError(error);
          return false;
        })
        .finally(() => setStage('idle'));
    },
  };
}
