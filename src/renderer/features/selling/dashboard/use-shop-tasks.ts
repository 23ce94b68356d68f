import { failureOf } from '@/renderer/lib/bridge';
import { orderPath } from '@/renderer/lib/paths';
import { serverNow } from '@/renderer/lib/session';
import { useRead } from '@/renderer/lib/use-read';
import type { Order } from '@/shared/api/shapes/order';
import type { Rupiah } from '@/shared/domain/money';
import { chargedBill } from '@/shared/domain/orders/bill';
import { byShopUrgency, orderTask, taskSince, type ShopTask } from '@/shared/domain/selling/shop-queue';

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
export function useShopTasks(orders: readonly Order[]): ShopTasks {
  const quiet = { quiet: true };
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
    ...(negotiations.data?.rows ?? [])
      .filter(({ state }) => state === 'waiting_seller')
      .map(({ id, updatedAt, product, school }) => ({
        ...taskSince('negotiation', updatedAt, now),
        id,
        about: [product?.name, school?.name],
        to: '/negosiasi',
      })),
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
  return { tasks: tasks.sort(byShopUrgency), isPartial, longer };
}
