// What the JSON columns hold.
import type { Day, Instant } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import type { ShopDocument } from '@/shared/domain/selling/shop-rules';

/** 0 or 1. */
export type Flag = number;

export interface Address {
  street: string;
  village: string;
  district: string;
  city: string;
  province: string;
  postalCode: string;
  villageId: string;
  districtId: string;
  cityId: string;
  provinceId: string;
}

/** An entry of a school's address book. */
export interface Destination {
  id: number;
  label: string;
  /** The recipient's. */
  name: string;
  phone: string;
  address: Address;
  isMain: boolean;
}

/** What a shop tells the operator and nothing here acts on, kept under the wire's names. */
export interface Business {
  email: string;
  seller_type: string;
  business_category: string;
  latitude: string | null;
  longitude: string | null;
  sosmed: { ig: string | null; fb: string | null } | null;
}

export type Papers = Record<ShopDocument, { no: string | null; image: string | null }>;

export interface BankAccount {
  name: string;
  no: string;
  bank: string;
  branch: string | null;
}

/** In centimetres. */
export interface Dimension {
  l: number;
  w: number;
  h: number;
}

/** A funding source's code without its year. */
export type Fund = 'BOSREG' | 'BOSKIN' | 'BOSDA';

export interface FundingSource {
  code: string;
  name: string;
  year: number;
}

interface Signer {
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
  /** Null when the goods go to the school's own address. */
  destination: Destination | null;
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

/** The school's offer and the seller's answer to it, per unit and with tax. */
export interface Round {
  schoolPrice: Rupiah | null;
  schoolMessage: string | null;
  sellerPrice: Rupiah | null;
  sellerMessage: string | null;
  at: Instant;
}

export interface Confirmation extends Terms {
  etd: string | null;
  /** The goods, quantities, courier and destination that the seller saw. It holds for those alone. */
  basis: string;
}

/** One shop's column of a comparison, as it stood at checkout. */
export interface ComparedOffer extends Terms {
  merchant: Party;
  chosen: boolean;
  confirmed: boolean;
  courier: Courier | null;
  lines: { wanted: string; name: string; unit: string; quantity: number; price: Rupiah; tax: Rupiah }[];
  /** Null when the shop could not supply everything. */
  total: Rupiah | null;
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
