// What a visitor sees around the products.
import type { Generated } from 'kysely';
import type { Instant } from '@/shared/domain/dates';

export interface StorefrontTables {
  /** Pictures with words in them, by their path under `/static`. */
  posters: { path: string; svg: string };
  banners: {
    id: Generated<number>;
    title: string;
    image: string;
    product_category_id: number | null;
    merchant_id: number | null;
  };
  coupons: { id: Generated<number>; name: string; description: string; code: string; image: string };
  packages: { id: Generated<number>; merchant_id: number; name: string; description: string; image: string };
  package_items: { id: Generated<number>; package_id: number; product_id: number; quantity: number };
  /** A shop's etalase. */
  showcases: { id: Generated<number>; merchant_id: number; name: string };
  shop_notes: { id: Generated<number>; merchant_id: number; title: string; content: string };
  follows: { id: Generated<number>; school_id: string; merchant_id: number };
  reviews: {
    id: Generated<number>;
    merchant_id: number;
    /** Null for a review of the shop itself. */
    product_id: number | null;
    school_id: string;
    rating: number;
    message: string;
    created_at: Instant;
    /** Null for the made-up reviews that the shops start with. */
    order_id: number | null;
    order_item_id: number | null;
  };
  /** Questions and their replies, each by a school or by the shop. */
  discussions: {
    id: Generated<number>;
    product_id: number;
    /** Null for the question itself. */
    question_id: number | null;
    school_id: string | null;
    merchant_id: number | null;
    message: string;
    created_at: Instant;
  };
}
