import { formatDate, type Day } from '../dates';
import { formatRupiah, type Rupiah } from '../money';

export const MANUAL_TRANSFER = 1;
/** The operator's account that manual transfers go to, where the backend lists none. */
export const DEFAULT_DESTINATION_BANK = '7';

/** Methods 1 to 5 have routes of their own; the rest share `create-va` and `upload-va`. */
export function hasNumberedRoutes(method: number): boolean {
  return method >= 1 && method <= 5;
}

export function isVerifiedAutomatically(method: number): boolean {
  return method >= 3 && method <= 10;
}

/** The backend's own word on a method comes before its number. */
export function verifiesItself({
  method,
  autoVerify,
}: Pick<PaymentMethod, 'method' | 'autoVerify'>): boolean {
  return autoVerify ?? isVerifiedAutomatically(method);
}

export interface PaymentMethod {
  method: number;
  name: string;
  other: string | null;
  image?: string | null;
  autoVerify?: boolean | null;
  /** Non-empty for a regional method: the provinces that have it, each with its own bank and code. */
  regions: readonly { provinceId: string; name: string | null; other: string | null }[];
  /** A manual transfer may go to any of these banks. */
  banks: readonly DestinationBank[];
}

interface DestinationBank {
  id: string;
  name: string | null;
  accountNo: string | null;
  accountName: string | null;
}

export interface PaymentChoice extends Pick<PaymentMethod, 'image' | 'autoVerify'> {
  /** The method's number; for manual transfer, 1 followed by the bank's id; with its code for one of several banks. */
  id: string;
  method: number;
  name: string;
  other: string | null;
  bank: DestinationBank | null;
}

/** Each bank of each method that a school in this province can have. */
function listedChoices(methods: readonly PaymentMethod[], provinceId: string | null): PaymentChoice[] {
  const all = methods.flatMap(({ regions, banks, ...listed }): PaymentChoice[] => {
    const { method, name } = listed;
    if (method === MANUAL_TRANSFER) {
      return banks.map((bank) => ({
        ...listed,
        id: `${MANUAL_TRANSFER}${bank.id}`,
        name: bank.name ? `${name} ke ${bank.name}` : name,
        bank,
      }));
    }
    const choice = { ...listed, id: String(method), bank: null };
    if (regions.length === 0) return [choice];
    return regions
      .filter((region) => region.provinceId === provinceId)
      .map((region) => ({ ...choice, name: region.name ?? name, other: region.other }));
  });
  return all.map((choice) =>
    choice.bank === null && all.some((each) => each !== choice && each.id === choice.id)
      ? { ...choice, id: `${choice.id}:${choice.other ?? choice.name}` }
      : choice,
  );
}

/** What a school in this province can pick. A transfer to a bank whose number is not given is no way to pay. */
export function paymentChoices(
  methods: readonly PaymentMethod[],
  provinceId: string | null,
): PaymentChoice[] {
  return listedChoices(methods, provinceId).filter(({ bank }) => bank === null || bank.accountNo);
}

interface PaidThrough {
  paymentMethod: number | null;
  destinationBank: string | null;
}

/** A backend may report manual transfer under the id it is listed with, which only the list can tell from a method's. */
export function withListedMethod<Order extends PaidThrough>(
  order: Order,
  methods: readonly PaymentMethod[],
): Order {
  if (methods.some(({ method }) => method === order.paymentMethod)) return order;
  const { bank } = listedChoices(methods, null).find(({ id }) => id === String(order.paymentMethod)) ?? {};
  return bank ? { ...order, paymentMethod: MANUAL_TRANSFER, destinationBank: bank.id } : order;
}

export interface OrderMethod {
  /** It names no bank while `isBankKnown` is false. */
  choice: PaymentChoice;
  isBankKnown: boolean;
  /** The banks that the method has. */
  banks: PaymentChoice[];
}

/**
 * An order's method, which stays payable when the backend no longer lists it. Its bank is the one picked on this PC,
 * else the one that the backend recorded, else the only one there is. It is never the first of several.
 */
export function methodOfOrder(
  { paymentMethod: method, destinationBank }: PaidThrough,
  methods: readonly PaymentMethod[],
  provinceId: string | null,
  pickedId: string | null,
): OrderMethod | null {
  if (method === null) return null;
  const isManual = method === MANUAL_TRANSFER;
  const banks = listedChoices(methods, provinceId).filter((choice) => choice.method === method);
  const [listed, ...alike] = methods.filter((each) => each.method === method);
  const unnamed: PaymentChoice = {
    id: String(method),
    method,
    name: isManual ? 'Transfer manual' : ((alike.length === 0 ? listed?.name : null) ?? 'Pembayaran'),
    autoVerify: listed?.autoVerify,
    other: null,
    bank: null,
  };
  const unlisted = (id: string | null): PaymentChoice =>
    isManual
      ? {
          ...unnamed,
          bank: { id: id ?? DEFAULT_DESTINATION_BANK, name: null, accountNo: null, accountName: null },
        }
      : { ...unnamed, other: id };

  function known(): PaymentChoice | undefined {
    if (pickedId !== null) return banks.find(({ id }) => id === pickedId);
    // A method without banks of its own has no use for a code that another method left on the order.
    const hasBanks = isManual || banks.length !== 1 || (listed?.regions.length ?? 0) > 0;
    if (destinationBank !== null && hasBanks)
      return (
        banks.find(({ bank, other }) => (bank?.id ?? other) === destinationBank) ?? unlisted(destinationBank)
      );
    return banks.length > 1 ? undefined : (banks[0] ?? unlisted(null));
  }
  const choice = known();
  return { choice: choice ?? unnamed, isBankKnown: choice !== undefined, banks };
}

/** What is odd about a proof of payment, in the user's words. `transferred` is null where the form has no amount. */
export function proofDoubts(
  { date, transferred }: { date: Day; transferred: Rupiah | null },
  { due, bastDate }: { due: Rupiah | null; bastDate: Day | null },
): string[] {
  const doubts: string[] = [];
  if (transferred !== null && due !== null && transferred !== due) {
    const gap = `${transferred < due ? 'kurang' : 'lebih'} ${formatRupiah(Math.abs(transferred - due))}`;
    doubts.push(`Jumlah ditransfer ${formatRupiah(transferred)}, ${gap} dari tagihan ${formatRupiah(due)}.`);
  }
  if (bastDate !== null && date < bastDate)
    doubts.push(
      `Tanggal pembayaran ${formatDate(date)} lebih awal dari tanggal BAST ${formatDate(bastDate)}.`,
    );
  return doubts;
}
