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

export interface PaymentMethod {
  method: number;
  name: string;
  other: string | null;
  /** Non-empty for a regional method: the provinces that have it, each with its own bank and code. */
  regions: readonly { provinceId: string; name: string | null; other: string | null }[];
  /** Manual transfer's destinations. */
  banks: readonly DestinationBank[];
}

interface DestinationBank {
  id: string;
  name: string | null;
  accountNo: string | null;
  accountName: string | null;
}

export interface PaymentChoice {
  /** The method's number; for manual transfer, 1 followed by the bank's id. */
  id: string;
  method: number;
  name: string;
  other: string | null;
  bank: DestinationBank | null;
}

/** What a school in this province can pick from the backend's methods. */
export function paymentChoices(
  methods: readonly PaymentMethod[],
  provinceId: string | null,
): PaymentChoice[] {
  return methods.flatMap(({ method, name, other, regions, banks }): PaymentChoice[] => {
    if (method === MANUAL_TRANSFER) {
      const unlisted = { id: DEFAULT_DESTINATION_BANK, name: null, accountNo: null, accountName: null };
      return (banks.length > 0 ? banks : [unlisted]).map((bank) => ({
        id: `${MANUAL_TRANSFER}${bank.id}`,
        method,
        name: bank.name ? `${name} ke ${bank.name}` : name,
        other,
        bank,
      }));
    }
    const choice = { id: String(method), method, name, other, bank: null };
    if (regions.length === 0) return [choice];
    const region = regions.find((candidate) => candidate.provinceId === provinceId);
    return region ? [{ ...choice, name: region.name ?? name, other: region.other }] : [];
  });
}
