import type { Exportable } from '@/shared/bridge/spreadsheets';
import { dayOf } from '@/shared/domain/dates';
import type { Caller } from '../../accounts/accounts';
import type { Data } from '../../data/data';
import type { Papers } from '../../papers/papers';
import type { Task } from '../../tasks/tasks';
import type { ProductImports } from '../product-import/product-import';
import type { Workbook } from '../writing/workbook';
import { assetWorkbook } from './assets';
import { LIST_TEMPLATE } from './list-template';
import { payouts } from './payouts';
import { importReport, productExport, productTemplate } from './products';
import { purchaseRecap } from './purchase-recap';
import { reportWorkbook } from './report';
import { incomeTaxCredits, salesWorkbook } from './sales';
import { shopOrders } from './shop-orders';
import { spentItems } from './spent-items';

export type ExportSources = Papers & Pick<Data, 'skus'> & { productImports: ProductImports };

export async function workbookFor(
  sources: ExportSources,
  caller: Caller,
  what: Exportable,
  task: Task,
): Promise<Workbook> {
  if (what.kind === 'listTemplate') return LIST_TEMPLATE;
  if (what.kind === 'purchaseRecap') return purchaseRecap(sources, caller, what, task);
  if (what.kind === 'report') return reportWorkbook(sources, caller, what);
  if (what.kind === 'spentItems') return spentItems(sources, caller, what);
  if (what.kind === 'assets') return assetWorkbook(sources, caller, what);
  // Sent on, another role's request would earn a 401 and sign the account out.
  if (caller.role !== 'seller') throw new Error(`This account cannot export ${what.kind}.`);
  const today = dayOf(sources.papers.now(caller));
  switch (what.kind) {
    case 'shopOrders':
      return shopOrders(sources.skus, caller, what.filters, today, task);
    case 'payouts':
      return payouts(caller, today, task, what.months);
    case 'sales':
      return salesWorkbook(sources.skus, caller, what.months, today, task);
    case 'incomeTaxCredits':
      return incomeTaxCredits(caller, what.months, task);
    case 'products':
      return productExport(caller, today, task);
    case 'productTemplate':
      return productTemplate(caller, task);
    case 'importReport':
      return importReport(await sources.productImports.results(caller), today);
  }
}
