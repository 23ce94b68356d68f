// An order, and what hangs on it.
import type { Generated } from 'kysely';
import type { Day, Instant } from '@/shared/domain/dates';
import type { FileKind } from '@/shared/domain/file-rules';
import type { Rupiah } from '@/shared/domain/money';
import type { COMPLAINT_LABELS } from '@/shared/domain/orders/order-changes';
import type { OrderStatus } from '@/shared/domain/orders/order-status';
import type { Topic } from '../notifications/topics';
import type { MoveName } from '../orders/moves';
import type { Json } from './json';
import type { Bast, Courier, Flag, FundingSource, Parties, Payments, Terms } from './values';

export interface OrderTables {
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
    /** Why the school cancelled, or asks to cancel, return or close. */
    reason_cancellation: string | null;
    reason_rejection: string | null;
    bast: Json<Bast> | null;
    bast_saved_at: Instant | null;
    payment_method: number | null;
    payments: Generated<Json<Payments>>;
    payment_date: Day | null;
    payment_file: string | null;
    compare_id: number | null;
    single_source_reason: string | null;
    /** What the operator found wrong with the payment. */
    payment_note: string | null;
    closing_file: string | null;
    tax_invoice_file: string | null;
    /** The school has been warned that the seller has not answered. */
    reminded: Generated<Flag>;
    /** A seeded order on which the school has made no move yet. The automatic seller leaves it alone. */
    untouched_example: Generated<Flag>;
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
    activity_id: number;
    received: number | null;
    /** In `updating`: what the school asks for instead of `quantity`. */
    requested_quantity: number | null;
  };
  order_events: {
    id: Generated<number>;
    order_id: number;
    status: OrderStatus;
    description: string;
    actor: string;
    /** Null for the checkout and for an agreed price. */
    move: MoveName | null;
    note: string | null;
    created_at: Instant;
  };
  uploads: {
    resource: string;
    order_id: number;
    type: 'bast' | 'payment' | 'closing' | 'tax_invoice';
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
  muted_topics: { user_id: number; topic: Topic };
  /** One thread for each order. A later complaint reopens it. */
  complaints: {
    id: Generated<number>;
    order_id: number;
    title: string;
    status: keyof typeof COMPLAINT_LABELS;
    created_at: Instant;
    updated_at: Instant;
  };
  complaint_messages: {
    id: Generated<number>;
    complaint_id: number;
    role: 'buyer' | 'merchant';
    message: string;
    created_at: Instant;
  };
  /**
   * A payout for an order, whose `amount` is `bill` less `vat` and `income_tax` (PPh 22); or a withdrawal, with
   * a negative `amount` and the account it was `paid_to`.
   */
  wallet_entries: {
    id: Generated<number>;
    merchant_id: number;
    order_id: number | null;
    bill: Rupiah | null;
    vat: Rupiah | null;
    income_tax: Rupiah | null;
    paid_to: string | null;
    amount: Rupiah;
    created_at: Instant;
  };
}
