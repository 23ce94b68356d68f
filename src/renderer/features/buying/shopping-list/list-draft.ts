import { withQuery } from '@/renderer/lib/paths';
import type { Order } from '@/shared/api/shapes/order';
import type { ListDraft } from '@/shared/bridge/lists';
import { isGoodsAccount } from '@/shared/domain/books/plan-periods';
import { sumKnown } from '@/shared/domain/money';
import { truncate } from '@/shared/domain/text';
import type { ListLine } from '@/shared/sheets/shopping-list';
import type { SkippedRow } from '@/shared/sheets/table';

/** In place of an id, it shows every list and the way to open a new one. */
export const ALL_LISTS = 'semua';
const MAX_TEXT = 200;
const KEPT_SKIPPED = 1000;

export const listPath = (id: string): string => withQuery('/daftar-belanja', { daftar: id });

/** Such a line may hold a person's name, which must not reach a search. The user can still put it back. */
function isNotGoods(name: string, account = ''): boolean {
  return /^5(\.\d+){4,}/.test(account)
    ? !isGoodsAccount(account)
    : /^(honor(arium)?|gaji|upah)\b/i.test(name);
}

export function draftOfSheet(source: string, lines: ListLine[], skipped: SkippedRow[]): ListDraft {
  const notes = skipped.map(({ number, text, reason }) => `Baris ${number} (${reason}): ${text}`);
  return {
    source,
    lines: lines.map(({ row, name, detail, quantity, unit, price, problems, activity, account }) => ({
      row,
      name: truncate(name, MAX_TEXT),
      ...(detail !== null && { detail: truncate(detail, MAX_TEXT) }),
      quantity,
      unit: unit && truncate(unit, 20),
      // A price of 0 is a budget that nobody filled in.
      budget: price || null,
      problems: problems.map(({ cell, message }) => `${cell}: ${message}`),
      chosen: [],
      omitted: isNotGoods(name, account),
      ...((activity ?? account) !== undefined && {
        codes: {
          activity: activity && truncate(activity, MAX_TEXT),
          account: account && truncate(account, MAX_TEXT),
          text: truncate(name, MAX_TEXT),
        },
      }),
    })),
    skipped: notes.length > KEPT_SKIPPED ? [...notes.slice(0, KEPT_SKIPPED), '… dan seterusnya.'] : notes,
    way: null,
    shopId: null,
    filledAt: null,
  };
}

export function draftOfOrder(order: Order): ListDraft {
  return {
    source: `Pesanan ${order.orderNo}`,
    lines: order.items.map(({ productId, productName, quantity, unit, totalPrice, taxPrice }, index) => {
      const paid = sumKnown([totalPrice, taxPrice]);
      return {
        row: index + 1,
        name: productName,
        quantity: quantity || null,
        unit,
        budget: null,
        problems: quantity ? [] : ['Jumlahnya tidak tercatat di pesanan.'],
        chosen: [],
        omitted: false,
        bought: { productId, price: paid !== null && quantity ? Math.round(paid / quantity) : null },
      };
    }),
    skipped: [],
    way: 'single',
    shopId: order.merchant.id,
    filledAt: null,
  };
}
