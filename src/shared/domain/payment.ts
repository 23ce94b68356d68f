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
  /** Manual transfer's destinations. */
  banks: readonly DestinationBank[];
}

interface DestinationBank {
  id: string;
  name: string | null;
  accountNo: string | null;
  accountName: string | null;
}

export interface PaymentChoice extends Pick<PaymentMethod, 'image' | 'autoVerify'> {
  /** The method's number; for manual transfer, 1 followed by the bank's id. */
  id: string;
  method: number;
  name: string;
  other: string | null;
  bank: DestinationBank | null;
}

/** What a school in this province can pick. A transfer to a bank whose number is not given is no way to pay. */
export function paymentChoices(
  methods: readonly PaymentMethod[],
  provinceId: string | null,
): PaymentChoice[] {
  return methods.flatMap(({ regions, banks, ...listed }): PaymentChoice[] => {
    const { method, name } = listed;
    if (method === MANUAL_TRANSFER) {
      return banks
        .filter(({ accountNo }) => accountNo)
        .map((bank) => ({
          ...listed,
          id: `${MANUAL_TRANSFER}${bank.id}`,
          name: bank.name ? `${name} ke ${bank.name}` : name,
          bank,
        }));
    }
    const choice = { ...listed, id: String(method), bank: null };
    if (regions.length === 0) return [choice];
    const region = regions.find((candidate) => candidate.provinceId === provinceId);
    return region ? [{ ...choice, name: region.name ?? name, other: region.other }] : [];
  });
}
