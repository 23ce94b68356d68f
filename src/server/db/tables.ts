import type { Generated, Kysely, Selectable, SelectQueryBuilder } from 'kysely';
import type { NegotiationState } from '@/shared/domain/buying/negotiation';
import type { PriceList, Wholesale, Zone } from '@/shared/domain/buying/pricing';
import type { ProductKind, ProductStatus } from '@/shared/domain/buying/product-rules';
import type { Instant } from '@/shared/domain/dates';
import type { Rupiah } from '@/shared/domain/money';
import type { UnitPrice } from '@/shared/domain/orders/tax';
import type { AccountTables } from './account-tables';
import type { Json } from './json';
import type { OrderTables } from './order-tables';
import type { StorefrontTables } from './storefront-tables';
import type {
  Address,
  BankAccount,
  Business,
  ComparedOffer,
  Confirmation,
  Dimension,
  Flag,
  Fund,
  Papers,
  Round,
} from './values';

export interface Tables extends AccountTables, StorefrontTables, OrderTables {
  schools: {
    id: string;
    name: string;
    npsn: string;
    npwp: string | null;
    status: 'Negeri' | 'Swasta';
    zone: Zone;
    taxed: Flag;
    address: Json<Address>;
    principal_name: string | null;
    principal_id: string | null;
    email: string;
    email_verified_at: Instant | null;
  };
  /** Until it registers, a shop has a name, and the rest is empty or null. */
  merchants: {
    id: Generated<number>;
    name: string;
    slug: string | null;
    slogan: string;
    note: string;
    image: string | null;
    /** 0 regular, 1 gold, 2 official store, 3 VIP. */
    type: number;
    /** Courier codes joined by colons. */
    couriers: string;
    phone: string;
    address: Json<Address>;
    signer_name: string;
    signer_position: string;
    banners: Json<string[]>;
    status: 'unregistered' | 'verified';
    /** The shop is open. */
    enabled: Generated<Flag>;
    business: Json<Business> | null;
    documents: Json<Papers> | null;
    bank_account: Json<BankAccount> | null;
  };
  shop_files: {
    resource: string;
    merchant_id: number;
    /** Null until the shop names the file. Only a picture is public. */
    use: 'picture' | 'document' | null;
    media_type: string;
    bytes: Uint8Array<ArrayBuffer>;
  };
  users: {
    id: Generated<number>;
    name: string;
    email: string;
    phone: string | null;
    position: string;
    school_id: string | null;
    merchant_id: number | null;
    sign_in_code: string | null;
    password_hash: string | null;
    image: string | null;
  };
  sessions: { hash: string; kind: 'cookie' | 'token'; user_id: number | null; used_at: Instant };
  categories: { id: number; parent_id: number | null; name: string; image: string };
  products: {
    id: Generated<number>;
    merchant_id: number;
    category_id: number;
    name: string;
    slug: string;
    sku: string | null;
    /** Older rows have `inactive` for `unavailable`. */
    status: Generated<ProductStatus | 'inactive'>;
    description: string;
    images: Json<string[]>;
    kind: ProductKind;
    brand: string;
    isbn: string | null;
    warranty: string | null;
    unit: string;
    price: Rupiah;
    zone_prices: Json<PriceList['zonePrices']>;
    wholesales: Json<Wholesale[]>;
    taxed: Flag;
    stock: number;
    sold: number;
    min_order: number;
    weight: number;
    with_shipping_cost: Flag;
    is_umkm: Flag;
    is_domestic: Flag;
    is_secondhand: Flag;
    dimension: Json<Dimension> | null;
    showcase_id: number | null;
    /** The price on the days whose turn it is: see `catalogue/flash-sales.ts`. */
    flash_price: Rupiah | null;
    flash_turn: number | null;
    created_at: Instant;
  };
  /** A line of the school's budget plan (RKAS). Its budget is granted anew each year. */
  activities: {
    id: Generated<number>;
    school_id: string;
    fund: Fund;
    code: string;
    name: string;
    account_code: string;
    budget: Rupiah;
    category_ids: Json<number[]>;
  };
  carts: {
    id: Generated<number>;
    school_id: string;
    merchant_id: number;
    funding_code: string | null;
    shipping_service: string | null;
    /** The school has asked for shipping options. */
    shipping_quoted: Generated<Flag>;
    address_id: number | null;
  };
  cart_items: {
    id: Generated<number>;
    cart_id: number;
    product_id: number;
    quantity: number;
    selected: Flag;
    activity_id: number | null;
    /** The quantity at the time of mapping. */
    quantity_map: Generated<number>;
  };
  compare_groups: {
    id: Generated<number>;
    cart_id: number;
    merchant_id: number;
    confirmation: Json<Confirmation> | null;
  };
  /** The school's own choice of a stand-in for a line, or of none. Other lines get the shop's same goods. */
  compare_picks: { group_id: number; cart_item_id: number; product_id: number | null };
  used_comparisons: { id: number; offers: Json<ComparedOffer[]> };
  /** Belongs to a cart's line, then to the order's. A line's latest one counts. */
  negotiations: {
    id: Generated<number>;
    school_id: string;
    merchant_id: number;
    product_id: number;
    cart_item_id: number | null;
    order_item_id: number | null;
    quantity: number;
    /** Per unit, with tax. */
    listed_price: Rupiah;
    tax_percent: number;
    state: NegotiationState;
    rounds: Json<Round[]>;
    agreed: Json<UnitPrice> | null;
    updated_at: Instant;
  };
  /** One row: how far trainees have moved the marketplace's clock on. */
  practice_clock: { offset_ms: number };
  /** The schools for which the sellers answer by themselves. */
  auto_sellers: { school_id: string };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type RowQuery<Table extends keyof Tables> = SelectQueryBuilder<Tables, Table, Row<Table>>;
export type Database = Kysely<Tables>;

/** One transaction, and the moment at which everything in it happens. */
export interface Work {
  db: Database;
  now: Date;
}

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);
