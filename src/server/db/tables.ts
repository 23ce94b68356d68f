import type { Generated, Kysely, Selectable } from 'kysely';
import type { Day, Instant } from '@/shared/domain/dates';
import type { FileKind } from '@/shared/domain/file-rules';
import type { Rupiah } from '@/shared/domain/money';
import type { OrderStatus } from '@/shared/domain/order-status';
import type { PriceList, Wholesale, Zone } from '@/shared/domain/pricing';
import type { Json } from './json';
import type { Address, Bast, Courier, FundingSource, Parties, Payments, Terms } from './values';

/** 0 or 1. */
type Flag = number;

export interface Tables {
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
  };
  merchants: {
    id: Generated<number>;
    name: string;
    slug: string;
    slogan: string;
    note: string;
    image: string;
    /** 0 regular, 1 gold, 2 official store, 3 VIP. */
    type: number;
    /** Courier codes joined by colons. */
    couriers: string;
    npwp: string;
    phone: string;
    address: Json<Address>;
    signer_name: string;
    signer_position: string;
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
  };
  sessions: { hash: string; kind: 'cookie' | 'token'; user_id: number | null; used_at: Instant };
  categories: { id: number; parent_id: number | null; name: string; image: string };
  products: {
    id: Generated<number>;
    merchant_id: number;
    category_id: number;
    name: string;
    slug: string;
    sku: string;
    description: string;
    images: Json<string[]>;
    kind: 'Non Buku' | 'Buku' | 'Jasa';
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
    created_at: Instant;
  };
  carts: {
    id: Generated<number>;
    school_id: string;
    merchant_id: number;
    funding_code: string | null;
    shipping_service: string | null;
    /** The school has asked for shipping options. */
    shipping_quoted: Generated<Flag>;
  };
  cart_items: {
    id: Generated<number>;
    cart_id: number;
    product_id: number;
    quantity: number;
    selected: Flag;
  };
  orders: {
    id: number;
    order_no: string;
    school_id: string;
    merchant_id: number;
    parties: Json<Parties>;
    status: OrderStatus;
    previous_status: OrderStatus | null;
    status_updated_at: Instant;
    created_at: Instant;
    funding: Json<FundingSource>;
    note: string | null;
    time_limit: number;
    /** Null for an order of services alone. */
    courier: Json<Courier> | null;
    shipping_cost: Rupiah;
    previous_terms: Json<Terms> | null;
    waybill: string | null;
    reason_cancellation: string | null;
    reason_rejection: string | null;
    bast: Json<Bast> | null;
    bast_saved_at: Instant | null;
    payment_method: number | null;
    payments: Generated<Json<Payments>>;
    payment_date: Day | null;
    payment_file: string | null;
  };
  /** `weight`, `price` and `tax` are per unit. An order's totals are always summed from its lines. */
  order_items: {
    id: Generated<number>;
    order_id: number;
    product_id: number;
    name: string;
    image: string | null;
    unit: string;
    weight: number;
    quantity: number;
    price: Rupiah;
    tax: Rupiah;
    received: number | null;
  };
  order_events: {
    id: Generated<number>;
    order_id: number;
    status: OrderStatus;
    description: string;
    actor: string;
    created_at: Instant;
  };
  uploads: {
    resource: string;
    order_id: number;
    type: 'bast' | 'payment';
    kind: FileKind;
    name: string;
    created_at: Instant;
    bytes: Uint8Array<ArrayBuffer>;
  };
  notifications: {
    id: string;
    user_id: number;
    order_id: number | null;
    title: string;
    message: string;
    read_at: Instant | null;
    created_at: Instant;
  };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
export type Database = Kysely<Tables>;

/** One transaction, and the moment at which everything in it happens. */
export interface Work {
  db: Database;
  now: Date;
}
