import type { MadeDocument } from '@/shared/bridge/papers';
import { dayOf, formatDate } from '@/shared/domain/dates';
import type { PaperName } from '@/shared/domain/paper';
import {
  shopStationery,
  STATEMENT_TITLE,
  statementPaper,
  type Statement,
} from '@/shared/domain/selling/shop-papers';
import { truncate } from '@/shared/domain/text';
import type { Caller } from '../accounts/accounts';
import type { Task } from '../tasks/tasks';
import { readOrder, senderOf } from './consignments';
import { hold, markOf, type PaperServices } from './opener';

/** The figures come from the screen, so that the two cannot differ. The order gives only the shop's letterhead. */
export async function makeStatement(
  services: PaperServices,
  caller: Caller,
  { orderId, paper: size, ...statement }: Statement & { orderId: string; paper: PaperName },
  task: Task,
): Promise<MadeDocument> {
  const shop = await senderOf(services, caller, (await readOrder(services, caller, orderId)).data);
  const createdAt = services.now(caller).toISOString();
  const title = `${STATEMENT_TITLE} ${truncate(statement.school.name, 80)} ${formatDate(createdAt)}`;
  const paper = { ...statementPaper(statement, shop, dayOf(createdAt)), ...shopStationery(shop) };
  const { bytes, pages } = await services.runJob(
    'schoolPapers',
    { title, size, createdAt, mark: markOf(services, caller), papers: [paper] },
    task,
  );
  return { ...hold(services, caller, { title, bytes }), pages, gaps: [] };
}
