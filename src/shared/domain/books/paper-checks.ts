// The checks of a spending's papers, its place in the plan, and its account.
import { formatRupiah, sum, type Rupiah } from '../money';
import { withoutDashes } from './arkas';
import { isCapitalised } from './asset-register';
import { typedCodes } from './cash-book';
import { holderOf, isVoucher, nameOf, type Check, type Checked, type Doubt, type Spending } from './checked';
import { durabilityOf } from './durability';
import { holderKey, holderName, type KnownHolder } from './findings';
import { plannedMonths } from './periods';
import { columnOf, planLineKey } from './plan-balance';
import { firstAndRest } from './receipt';
import type { CheckedItem } from './spj';
import { checkPurchase, checkVoucher, kindOf, plainNumber, type BookedVoucher } from './vouchers';

const itemsOf = (spending: Spending, { checklists }: Checked): CheckedItem[] =>
  isVoucher(spending)
    ? checkVoucher(spending, checklists)
    : checkPurchase(spending, { months: [], checklists }).items;

/** An operator issues these once it has confirmed the payment, and until then the school can do nothing. */
function isAwaited({ id }: CheckedItem, spending: Spending): boolean {
  const purchases = isVoucher(spending) ? spending.purchases : [spending];
  return ['invoice', 'receipt'].includes(id) && purchases.some(({ order }) => order.status === 'paid');
}

/** Its papers most likely lie with its order, so linking is the first thing to try. */
const lacksOrder = (spending: Spending): boolean =>
  isVoucher(spending) &&
  kindOf(spending) === 'siplah' &&
  spending.purchases.length === 0 &&
  !spending.file?.attachments.length;

export const missingPaper: Check = (records) =>
  records.spendings.flatMap((spending): Doubt[] => {
    const missing = itemsOf(spending, records).filter(
      (item) => item.state === 'missing' && !isAwaited(item, spending),
    );
    if (missing.length === 0) return [];
    if (lacksOrder(spending))
      return [
        {
          of: [spending],
          question: 'Belanja SIPLah ini belum punya berkas. Pesanan atau faktur mana yang dibukukannya?',
          mend: { label: 'Cocokkan', at: 'matching' },
        },
      ];
    const question = `Belum ada: ${missing.map(({ label }) => label).join(', ')}. Di mana berkasnya?`;
    return [{ of: [spending], question, mend: { label: 'Lampirkan', at: holderOf(spending) } }];
  });

/** A shop's receipt proves a payment in cash. Money that left the bank needs the bank's paper. */
export const noProof: Check = (records) =>
  records.spendings.flatMap((spending) => {
    const isByBank = isVoucher(spending)
      ? plainNumber(spending.no).startsWith('BNU') || kindOf(spending) === 'siplah'
      : spending.receipt?.orderNo !== '';
    const proofs = itemsOf(spending, records).filter(({ id }) => ['proof', 'slip'].includes(id));
    // A proof that the checklist requires is asked for with the other papers, and one that it leaves out not at all.
    if (
      !isByBank ||
      lacksOrder(spending) ||
      proofs.length === 0 ||
      proofs.some(({ state }) => state !== 'notNeeded')
    )
      return [];
    return {
      of: [spending],
      question: 'Dibayar lewat bank, tetapi bukti transfer atau slipnya belum ada. Di mana buktinya?',
      mend: { label: 'Lampirkan', at: holderOf(spending) },
    };
  });

function spendingsByHolder({ vouchers, files }: Checked): (holder: KnownHolder) => Spending[] {
  const known = new Map([...vouchers, ...files].map((spending) => [holderKey(holderOf(spending)), spending]));
  return (holder) => [known.get(holderKey(holder)) ?? []].flat();
}

/** A purchase and its own voucher may well hold one photo. */
export const samePhoto: Check = (records) => {
  const find = spendingsByHolder(records);
  const rootOf = (spending: Spending): Spending =>
    isVoucher(spending) ? (spending.purchases[0] ?? spending) : spending;
  const pairs = new Map(
    records.sharedPhotos.map((holders) => [holders.map(holderKey).sort().join(), holders]),
  );
  return [...pairs.values()].flatMap((holders) => {
    const all = [...new Set(holders.flatMap(find).map(rootOf))];
    const ofThisYear = all.filter((spending) => isVoucher(spending) || records.purchases.includes(spending));
    const last = ofThisYear.at(-1);
    if (!last || all.length < 2) return [];
    return {
      of: [...all.filter((each) => each !== last), last],
      question: `Satu foto yang sama dipakai untuk ${all.map(nameOf).sort().join(' dan ')}. Adakah foto barangnya masing-masing?`,
      mend: { label: 'Lihat foto', at: holderOf(last) },
    };
  });
};

export const unregistered: Check = (records) => {
  const find = spendingsByHolder(records);
  const isSpent = (spending: Spending): boolean =>
    isVoucher(spending) || records.purchases.includes(spending);
  return [...Map.groupBy(records.unregistered, ({ holder }) => holderKey(holder)).values()].flatMap((goods) =>
    goods.slice(0, 1).flatMap(({ holder }) =>
      find(holder)
        .filter(isSpent)
        .map((spending): Doubt => ({
          of: [spending],
          question: `${firstAndRest(goods.map(({ name }) => withoutDashes(name)))} dari ${holderName(holder)} belum ada di daftar aset. Di ruang mana barangnya?`,
          mend: { label: 'Catat aset', at: 'assets' },
        })),
    ),
  );
};

interface PlacedRow {
  text: string;
  amount: Rupiah;
  planned: Rupiah | null;
  /** On its line of the plan, up to and with this row. */
  booked: Rupiah;
}

/** Something may have been planned for an earlier month, so a voucher is judged only when every plan up to it is known. */
function placedRows({ months, balances }: Checked): [BookedVoucher, PlacedRow[]][] {
  const planned = balances.filter(({ plans }) => plans.length > 0);
  const booked = new Map<string, Rupiah>();
  return months.flatMap(({ month, source, vouchers }) => {
    const balance =
      balances.find((each) => each.source === columnOf(source)) ??
      (planned.length === 1 ? planned[0] : undefined);
    const isKnown = plannedMonths(balance?.plans ?? []).filter((each) => each <= month).length === month;
    const lines = new Map(balance?.lines.map((line) => [planLineKey(line), line.planned]));
    const placed = vouchers.map((voucher): [BookedVoucher, PlacedRow[]] => [
      voucher,
      voucher.rows.map(({ activity, account, text, amount }) => {
        const key = planLineKey({ activity: activity ?? '', account: account ?? '', text });
        const soFar = (booked.get(`${balance?.source} ${key}`) ?? 0) + amount;
        booked.set(`${balance?.source} ${key}`, soFar);
        return { text: withoutDashes(text), amount, planned: lines.get(key) ?? null, booked: soFar };
      }),
    ]);
    return isKnown ? placed : [];
  });
}

const REVISE = { label: 'Lihat anggaran', at: 'budget' } as const;

export const unplanned: Check = (records) =>
  placedRows(records).flatMap(([voucher, rows]) => {
    const outside = rows.filter(({ planned, amount }) => planned === null && amount > 0);
    if (outside.length === 0) return [];
    const question = `${firstAndRest(outside.map(({ text }) => text))} (${formatRupiah(sum(outside.map(({ amount }) => amount)))}) tidak ada di RKAS. Sudahkah RKAS direvisi, dan revisinya dibuka di sini?`;
    return { of: [voucher], question, mend: REVISE };
  });

export const overPlan: Check = (records) =>
  placedRows(records).flatMap(([voucher, rows]) => {
    const excessOf = ({ amount, booked, planned }: PlacedRow): Rupiah =>
      Math.min(amount, booked - (planned ?? booked));
    const over = rows.filter((row) => excessOf(row) > 0);
    if (over.length === 0) return [];
    const question = `${firstAndRest(over.map(({ text }) => text))} melebihi rencananya sebesar ${formatRupiah(sum(over.map(excessOf)))}. Sudahkah RKAS direvisi, dan revisinya dibuka di sini?`;
    return { of: [voucher], question, mend: REVISE };
  });

/** A cash book's row has no quantity, so its whole amount stands for the price of one. */
function codedGoods(spending: Spending): { text: string; account: string; price: Rupiah }[] {
  if (isVoucher(spending))
    return spending.rows.map(({ text, account, amount }) => ({
      text,
      account: account ?? '',
      price: amount,
    }));
  return (spending.order.lines ?? []).map(({ text, account, total, quantity }) => ({
    text,
    account: typedCodes(spending, text).accountCode || (account ?? ''),
    price: (total ?? 0) / (quantity || 1),
  }));
}

export const wrongAccount: Check = ({ spendings, rules }) =>
  spendings.flatMap((spending) => {
    const goods = codedGoods(spending);
    const named = (some: typeof goods): string => firstAndRest(some.map(({ text }) => withoutDashes(text)));
    const usedUp = goods.filter(
      ({ text, account }) => account.startsWith('5.2.02') && durabilityOf(text) === 'consumable',
    );
    const lasting = goods.filter(
      ({ text, account, price }) =>
        account.startsWith('5.1.02.01') &&
        isCapitalised('B', price, rules) &&
        durabilityOf(text) === 'durable',
    );
    const doubts = [
      usedUp.length > 0 && `${named(usedUp)} tampaknya habis pakai, tetapi dibukukan sebagai modal.`,
      lasting.length > 0 &&
        `${named(lasting)} tampaknya barang modal, tetapi dibukukan sebagai barang habis pakai.`,
    ].filter(Boolean);
    if (doubts.length === 0) return [];
    return {
      of: [spending],
      question: `${doubts.join(' ')} Apakah rekeningnya sudah benar?`,
      mend: { label: 'Lihat kodenya', at: holderOf(spending) },
    };
  });
