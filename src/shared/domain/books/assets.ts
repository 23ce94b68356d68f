// Proposes an entry in the register of assets for each capital spending that has none yet.
import { DAY_MS } from '../dates';
import { spread, sum, type Rupiah } from '../money';
import { UNNAMED_SOURCE, withoutDashes, type Plan } from './arkas';
import {
  ASSET_LIMITS,
  cardOf,
  isCapital,
  type Asset,
  type AssetFacts,
  type AssetSource,
  type NotAsset,
} from './asset-register';
import { typedCodes } from './cash-book';
import { linkGroups, type LinkGroup } from './matching';
import { paidOn } from './periods';
import { planLineKey } from './plan-balance';
import { isRecorded } from './receipt';
import type { SchoolRules } from './rules';
import { mayBeSameSource } from './sources';
import { isPurchase, namedOrder, orderKey, type OrderFile } from './spj';
import { voucherFinder, voucherKey, vouchersIn, type BookedVoucher, type Records } from './vouchers';

/** It names its voucher, its purchase, or both when they are linked. */
export interface AssetProposal extends AssetSource {
  /** It tells the proposal from the year's others. */
  key: string;
  account: string;
  funding: string;
  /** It is null when only the user can say. */
  quantity: number | null;
  unit: string;
  isQuantityFromPlan: boolean;
}

/** By `planLineKey`. */
export type PlanPrices = Record<string, { price: Rupiah; unit: string | null }>;

export interface AssetRecords {
  /** The entries of every year. */
  assets: Asset[];
  notAssets: NotAsset[];
  capitalPrices: PlanPrices;
}

type Year = Pick<Records, 'year' | 'months' | 'files'> & AssetRecords & { rules: SchoolRules };
type Spending = Pick<LinkGroup, 'files' | 'vouchers'>;

/** `plans` come newest first. */
export function capitalPricesIn(plans: readonly Plan[]): PlanPrices {
  const lines = plans.toReversed().flatMap((plan) => plan.lines.filter(({ account }) => isCapital(account)));
  return Object.fromEntries(
    lines.flatMap(({ price, unit, ...line }) => (price ? [[planLineKey(line), { price, unit }]] : [])),
  );
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
const isSameText = (one: { text: string }, other: { text: string }): boolean =>
  lettersOf(one.text) === lettersOf(other.text);
const amountOf = (lines: readonly { amount: Rupiah }[]): Rupiah => sum(lines.map(({ amount }) => amount));

/** The amounts add up to the bill, since an asset's cost includes its tax and its share of the shipping. */
function linesOf(file: OrderFile, voucher: BookedVoucher | undefined): AssetProposal[] {
  const { order } = file;
  const whole = { text: order.goods, quantity: null, unit: null, total: 1, account: null };
  const lines = order.lines?.length ? order.lines : [whole];
  const amounts = spread(
    order.total ?? 0,
    lines.map(({ total }) => total ?? 0),
  );
  return lines
    .map(({ text, quantity, unit, account }, index) => ({
      key: `${orderKey(order)} ${index}`,
      voucher: voucher?.ref ?? null,
      purchase: namedOrder(order),
      date: voucher?.date ?? paidOn(file) ?? '',
      text,
      amount: amounts[index] ?? 0,
      account: typedCodes(file, text).accountCode || (account ?? ''),
      funding: fundingOf(voucher) || (order.funding ?? ''),
      quantity: quantity && Number.isInteger(quantity) ? quantity : null,
      unit: unit ?? '',
      isQuantityFromPlan: false,
    }))
    .filter(({ amount }) => amount > 0);
}

function fundingOf(voucher: BookedVoucher | undefined): string {
  return !voucher || voucher.ref.source === UNNAMED_SOURCE ? '' : voucher.ref.source;
}

/** A row has no quantity, so it takes that of the purchase's line, or else what the plan's price divides into. */
function capitalRowsOf(voucher: BookedVoucher, lines: AssetProposal[], prices: PlanPrices): AssetProposal[] {
  return voucher.rows.flatMap(({ activity, account, text, amount }, index) => {
    if (!isCapital(account) || amount <= 0) return [];
    const [line, rival] = lines.filter((each) => isSameText(each, { text }) || each.amount === amount);
    // A purchase that is split over vouchers must not give each of them its whole quantity.
    const bought = line && !rival && Math.abs(line.amount - amount) < line.amount / 10 ? line : undefined;
    const planned = prices[planLineKey({ activity: activity ?? '', account, text })];
    const byPlan = !bought?.quantity && planned && amount % planned.price === 0 ? planned : undefined;
    return {
      key: `${voucherKey(voucher.ref)} ${index}`,
      voucher: voucher.ref,
      purchase: (line ?? lines[0])?.purchase ?? null,
      date: voucher.date,
      text: withoutDashes(text),
      amount,
      account,
      funding: fundingOf(voucher),
      quantity: byPlan ? amount / byPlan.price : (bought?.quantity ?? null),
      unit: (byPlan ?? bought)?.unit ?? '',
      isQuantityFromPlan: byPlan !== undefined,
    };
  });
}

/** The same spending as its purchases tell it and as the cash book does. The better telling comes first. */
function tellingsOf({ files, vouchers }: Spending, prices: PlanPrices): AssetProposal[][] {
  const lines = files.flatMap((file) =>
    linesOf(file, vouchers.find(({ purchases }) => purchases.includes(file)) ?? vouchers[0]),
  );
  const rows = vouchers.flatMap((voucher) => capitalRowsOf(voucher, lines, prices));
  // The cash book's account stands above the order's, and a recorded purchase often has none.
  const isAllCapital = rows.length > 0 && amountOf(rows) === sum(vouchers.map(({ total }) => total));
  const capital = lines
    .map((line) => {
      const row =
        rows.find((each) => isSameText(each, line)) ?? rows.find((each) => each.amount === line.amount);
      const account =
        row?.account ?? (isAllCapital && !isCapital(line.account) ? rows[0]?.account : undefined);
      return { ...line, account: account ?? line.account };
    })
    .filter(({ account }) => isCapital(account));
  // Purchases know their quantities, but those that differ from the cash book may be only a part of what it books.
  const tellings = amountOf(capital) === amountOf(rows) ? [capital, rows] : [rows, capital];
  return tellings.filter((telling) => telling.length > 0);
}

/** A purchase and a voucher that nobody has linked yet are one spending here, if they are near and name the same. */
function isTwin(file: OrderFile, voucher: BookedVoucher, matchDays: number): boolean {
  const apart = Math.abs(Date.parse(paidOn(file) ?? '') - Date.parse(voucher.date)) / DAY_MS;
  if (file.vouchers || apart > matchDays || !mayBeSameSource(voucher.ref.source, file.order.funding))
    return false;
  const rows = voucher.rows.filter(({ account }) => isCapital(account));
  const isNamed = rows.some((row) => file.order.lines?.some((line) => isSameText(row, line)));
  return isNamed || (rows.length > 0 && voucher.total === file.order.total);
}

function spendingsOf({ year, months, files, rules }: Year): Spending[] {
  const vouchers = vouchersIn({ months });
  const free = new Set(vouchers.filter(({ purchases }) => purchases.length === 0));
  const loose = files
    .filter((file) => isPurchase(file) && !file.isBooked && paidOn(file)?.startsWith(String(year)))
    .map((file): Spending => {
      const twins = [...free].filter((voucher) => isTwin(file, voucher, rules.matchDays));
      const twin = twins.find(({ total }) => total === file.order.total) ?? twins[0];
      if (twin) free.delete(twin);
      return { files: [file], vouchers: twin ? [twin] : [] };
    });
  return [
    ...linkGroups(vouchers),
    ...loose,
    ...[...free].map((voucher) => ({ files: [], vouchers: [voucher] })),
  ];
}

type Likeness = (source: AssetSource, proposal: AssetProposal) => boolean;
const isSameAmount: Likeness = (source, { amount }) => source.amount === amount;
const isSameInAll: Likeness = (source, proposal) =>
  isSameText(source, proposal) && isSameAmount(source, proposal);
const isRenumbered: Likeness = (source, proposal) =>
  source.date.slice(0, 7) === proposal.date.slice(0, 7) && isSameInAll(source, proposal);

/** Each entry answers for one proposal, since a book may really have the same row twice. */
function pairOff(
  proposals: readonly AssetProposal[],
  sources: readonly AssetSource[],
  likenesses: readonly Likeness[],
): { open: AssetProposal[]; unpaired: AssetSource[] } {
  let open = [...proposals];
  const unpaired = [...sources];
  for (const isLike of likenesses) {
    open = open.filter((proposal) => {
      const at = unpaired.findIndex((source) => isLike(source, proposal));
      return at === -1 || unpaired.splice(at, 1).length === 0;
    });
  }
  return { open, unpaired };
}

/** An invoice that was recorded gives way to its order, which has the same number. */
function isOf({ purchase }: AssetSource, { order }: OrderFile): boolean {
  if (!purchase) return false;
  const isRepeat = isRecorded(purchase) && !isRecorded(order);
  return isRepeat
    ? purchase.orderNo.toUpperCase() === order.orderNo.toUpperCase()
    : orderKey(purchase) === orderKey(order);
}

/** The year's capital spending that is neither in the register nor declined, oldest first. */
export function unregisteredAssets(books: Year): AssetProposal[] {
  const find = voucherFinder(vouchersIn(books));
  const sources = new Set([...books.assets, ...books.notAssets].flatMap(({ source }) => source ?? []));
  const proposals = spendingsOf(books).flatMap((spending) => {
    const tellings = tellingsOf(spending, books.capitalPrices);
    if (tellings.length === 0) return [];
    const own = [...sources].filter((source) => {
      const booked = source.voucher && find(source.voucher);
      return (
        (booked && spending.vouchers.includes(booked)) || spending.files.some((file) => isOf(source, file))
      );
    });
    // An entry may be older than the link, so the telling that it was made from is kept.
    const [best] = tellings
      .map((telling) => pairOff(telling, own, [isSameInAll, isSameText, isSameAmount]))
      .sort((a, b) => a.unpaired.length - b.unpaired.length);
    for (const source of own) if (!best?.unpaired.includes(source)) sources.delete(source);
    return best?.open ?? [];
  });
  // A revised cash book may have given a voucher another number.
  return pairOff(proposals, [...sources], [isRenumbered]).open.sort((a, b) => a.date.localeCompare(b.date));
}

/** What a proposal fills in. Goods of a name that is in the register already take the same code. */
export function factsOf(proposal: AssetProposal, assets: readonly Asset[]): AssetFacts {
  const { text, account, date, funding, voucher, purchase, unit, amount } = proposal;
  const line = (written: string): string => written.slice(0, ASSET_LIMITS.line);
  return {
    card: cardOf(account),
    name: text.trim().slice(0, ASSET_LIMITS.name) || 'Tanpa nama',
    code:
      assets.findLast(({ name, code }) => code !== '' && isSameText({ text: name }, proposal))?.code ?? '',
    make: '',
    date,
    origin: line(funding),
    document: line([voucher?.no, purchase?.orderNo].filter(Boolean).join(', ')),
    unit: line(unit),
    total: amount,
    note: '',
  };
}
