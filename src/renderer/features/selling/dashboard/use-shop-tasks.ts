import { failureOf } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import { waitingOffers } from '@/shared/api/shapes/negotiation';
import type { Order } from '@/shared/api/shapes/order';
import { dayOf } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import { inQueueOrder, orderTask, taskSince, type ShopTask } from '@/shared/domain/selling/shop-queue';
import { debtorPath, useDebtNotes } from '../debt-notes';

interface ListedTask extends ShopTask {
  id: string;
  about: (string | null | undefined)[];
  amount?: Rupiah | null;
  to: string;
}

interface ShopTasks {
  tasks: ListedTask[];
  /** An inbox could not be read. */
  isPartial: boolean;
  /** The names of the inboxes that go on past their first page. */
  longer: string[];
}

/** All that waits on the shop, most urgent first. The inboxes give their first page, where the waiting ones are. */
export function useShopTasks(orders: readonly Order[], enabled = true): ShopTasks {
  const quiet = { quiet: true, enabled };
  const [notes = {}] = useDebtNotes();
  const negotiations = useRead('negotiations.inbox', {}, quiet);
  const comparisons = useRead('comparisons.requests', {}, quiet);
  const complaints = useRead('shopInbox.complaints', {}, quiet);
  const questions = useRead('shopInbox.questions', {}, quiet);
  const now = serverNow();

  const tasks: ListedTask[] = [
    ...orders.flatMap((order) => {
      const task = orderTask(order, now);
      const about = [order.orderNo, order.schoolName];
      return task
        ? [{ ...task, id: order.id, about, amount: chargedBill(order).total, to: orderPath(order.id) }]
        : [];
    }),
    ...waitingOffers(negotiations.data?.rows ?? []).flatMap((offers) =>
      offers.slice(0, 1).map(({ id, updatedAt, product, school, orderId }) => ({
        ...taskSince('negotiation', updatedAt, now),
        id,
        about: [offers.length > 1 ? `${offers.length} tawaran` : product?.name, school?.name],
        to: orderId === null ? '/negosiasi' : orderPath(orderId),
      })),
    ),
    ...Object.entries(notes).flatMap(([id, { followUp, schoolId, schoolName, text }]) =>
      followUp !== null && followUp <= dayOf(now)
        ? {
            kind: 'followUp' as const,
            deadline: followUp,
            id,
            about: [schoolName, text],
            to: debtorPath(schoolId),
          }
        : [],
    ),
    ...(comparisons.data?.rows ?? [])
      .filter(({ confirmed, isUsed }) => !confirmed && !isUsed)
      .map(({ id, createdAt, schoolName, grandPrice }) => ({
        ...taskSince('comparison', createdAt, now),
        id,
        about: [schoolName],
        amount: grandPrice,
        to: '/perbandingan',
      })),
    ...(complaints.data?.rows ?? [])
      .filter(({ status }) => status === 'waiting_merchant')
      .map(({ id, updatedAt, orderId, orderNo, schoolName }) => ({
        ...taskSince('complaint', updatedAt, now),
        id,
        about: [orderNo, schoolName],
        to: orderId === null ? '/komplain' : orderPath(orderId, 'komplain'),
      })),
    ...(questions.data?.rows ?? [])
      .filter(({ isAnswered }) => !isAnswered)
      .map(({ id, waitsSince, product, school }) => ({
        ...taskSince('question', waitsSince, now),
        id,
        about: [product?.name, school?.name],
        to: '/pertanyaan',
      })),
  ];
  const inboxes = {
    nego: negotiations,
    perbandingan: comparisons,
    komplain: complaints,
    pertanyaan: questions,
  };
  const longer = Object.entries(inboxes).flatMap(([name, { data }]) => (data?.hasMore ? name : []));
  const isPartial = Object.values(inboxes).some(
    ({ error }) => error !== null && failureOf(error).kind !== 'not-offered',
  );
  return { tasks: inQueueOrder(tasks), isPartial, longer };
}
