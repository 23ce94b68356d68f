// What the JSON columns hold.
import type { Day, Instant } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';

export interface Address {
  street: string;
  village: string;
  district: string;
  city: string;
  province: string;
  provinceId: string;
  latitude: number;
  longitude: number;
}

export interface FundingSource {
  code: string;
  name: string;
  year: number;
}

export interface Signer {
  name: string;
  position: string;
  id: string | null;
}

export interface Party {
  name: string;
  npwp: string;
  address: Address;
  signer: Signer;
}

/** Copied at checkout, so that a later edit of a profile does not rewrite signed papers. */
export interface Parties {
  school: Party & { npsn: string };
  merchant: Party;
}

export interface Courier {
  code: string;
  service: string;
  name: string;
  /** Days, such as `2-3`. */
  etd: string;
}

export interface Terms {
  timeLimit: number;
  shippingCost: Rupiah;
}

export interface Bast {
  documentDate: Day;
  signName: string;
  signPosition: string;
  signId: string | null;
  signPhone: string | null;
  lateCharge: Rupiah;
  lateChargeNote: string | null;
  images: string[];
}

export interface VirtualAccount {
  va: string;
  amount: Rupiah;
  expired: Instant;
  paid: boolean;
}

export interface Transfer {
  amount: Rupiah;
  bankOrigin: string;
  bankAccount: string;
  bankDestination: number;
  transferred: Rupiah;
}

export type Payments = Partial<Record<`pm${number}`, VirtualAccount | Transfer>>;
