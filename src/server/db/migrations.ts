const accounts = `
CREATE TABLE schools (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, npsn TEXT NOT NULL, npwp TEXT, status TEXT NOT NULL,
  zone TEXT NOT NULL, taxed INTEGER NOT NULL, address TEXT NOT NULL, principal_name TEXT, principal_id TEXT,
  email TEXT NOT NULL, email_verified_at TEXT
) STRICT;
CREATE TABLE merchants (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, slug TEXT UNIQUE, slogan TEXT NOT NULL,
  note TEXT NOT NULL, image TEXT, type INTEGER NOT NULL, couriers TEXT NOT NULL,
  phone TEXT NOT NULL, address TEXT NOT NULL, signer_name TEXT NOT NULL, signer_position TEXT NOT NULL,
  banners TEXT NOT NULL, status TEXT NOT NULL, enabled INTEGER NOT NULL DEFAULT 1, business TEXT, documents TEXT,
  bank_account TEXT
) STRICT;
CREATE TABLE shop_files (
  resource TEXT PRIMARY KEY, merchant_id INTEGER NOT NULL REFERENCES merchants, use TEXT,
  media_type TEXT NOT NULL, bytes BLOB NOT NULL
) STRICT;
CREATE TABLE users (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE COLLATE NOCASE,
  phone TEXT, position TEXT NOT NULL, school_id TEXT REFERENCES schools, merchant_id INTEGER REFERENCES merchants,
  sign_in_code TEXT UNIQUE, password_hash TEXT, image TEXT,
  CHECK ((school_id IS NULL) <> (merchant_id IS NULL))
) STRICT;
CREATE TABLE sessions (
  hash TEXT PRIMARY KEY, kind TEXT NOT NULL, user_id INTEGER REFERENCES users, used_at TEXT NOT NULL
) STRICT;
CREATE TABLE secrets (
  hash TEXT PRIMARY KEY, purpose TEXT NOT NULL, user_id INTEGER NOT NULL REFERENCES users, subject TEXT NOT NULL,
  expires_at TEXT NOT NULL
) STRICT;
CREATE TABLE user_photos (
  user_id INTEGER PRIMARY KEY REFERENCES users, media_type TEXT NOT NULL, bytes BLOB NOT NULL
) STRICT;
CREATE TABLE addresses (
  id INTEGER PRIMARY KEY AUTOINCREMENT, school_id TEXT NOT NULL REFERENCES schools, label TEXT NOT NULL,
  name TEXT NOT NULL, phone TEXT NOT NULL, address TEXT NOT NULL, is_main INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_main_address ON addresses (school_id) WHERE is_main;
CREATE TABLE bank_accounts (
  id INTEGER PRIMARY KEY AUTOINCREMENT, school_id TEXT NOT NULL REFERENCES schools, name TEXT NOT NULL,
  account_no TEXT NOT NULL, bank_id INTEGER NOT NULL
) STRICT;`;

const catalogue = `
CREATE TABLE categories (
  id INTEGER PRIMARY KEY, parent_id INTEGER REFERENCES categories, name TEXT NOT NULL, image TEXT NOT NULL
) STRICT;
CREATE TABLE showcases (
  id INTEGER PRIMARY KEY AUTOINCREMENT, merchant_id INTEGER NOT NULL REFERENCES merchants, name TEXT NOT NULL
) STRICT;
CREATE TABLE products (
  id INTEGER PRIMARY KEY AUTOINCREMENT, merchant_id INTEGER NOT NULL REFERENCES merchants,
  category_id INTEGER NOT NULL REFERENCES categories, name TEXT NOT NULL, slug TEXT NOT NULL UNIQUE,
  sku TEXT, description TEXT NOT NULL, images TEXT NOT NULL, kind TEXT NOT NULL, brand TEXT NOT NULL, isbn TEXT,
  warranty TEXT, unit TEXT NOT NULL, price INTEGER NOT NULL, zone_prices TEXT NOT NULL, wholesales TEXT NOT NULL,
  taxed INTEGER NOT NULL, stock INTEGER NOT NULL CHECK (stock >= 0), sold INTEGER NOT NULL,
  min_order INTEGER NOT NULL, weight INTEGER NOT NULL, with_shipping_cost INTEGER NOT NULL,
  is_umkm INTEGER NOT NULL, is_domestic INTEGER NOT NULL, is_secondhand INTEGER NOT NULL, dimension TEXT,
  showcase_id INTEGER REFERENCES showcases ON DELETE SET NULL, flash_price INTEGER, flash_turn INTEGER,
  status TEXT NOT NULL DEFAULT 'available', created_at TEXT NOT NULL
) STRICT;
CREATE INDEX products_by_merchant ON products (merchant_id);
CREATE INDEX products_by_name ON products (name);
CREATE UNIQUE INDEX products_by_sku ON products (sku, merchant_id);

-- Trigrams match any part of a word: "board" finds "Whiteboard".
CREATE VIRTUAL TABLE product_search USING fts5 (text, tokenize = 'trigram remove_diacritics 1');
CREATE VIEW product_texts AS
  SELECT products.id, concat_ws(' ', products.name, brand, isbn, categories.name) AS text
  FROM products JOIN categories ON categories.id = category_id;
CREATE TRIGGER index_new_product AFTER INSERT ON products BEGIN
  INSERT INTO product_search (rowid, text) SELECT id, text FROM product_texts WHERE id = new.id;
END;
CREATE TRIGGER index_edited_product AFTER UPDATE OF name, brand, isbn, category_id ON products BEGIN
  UPDATE product_search SET text = (SELECT text FROM product_texts WHERE id = new.id) WHERE rowid = new.id;
END;`;

const storefront = `
CREATE TABLE posters (path TEXT PRIMARY KEY, svg TEXT NOT NULL) STRICT;
CREATE TABLE banners (
  id INTEGER PRIMARY KEY, title TEXT NOT NULL, image TEXT NOT NULL,
  product_category_id INTEGER REFERENCES categories, merchant_id INTEGER REFERENCES merchants
) STRICT;
CREATE TABLE coupons (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, description TEXT NOT NULL, code TEXT NOT NULL, image TEXT NOT NULL
) STRICT;
CREATE TABLE packages (
  id INTEGER PRIMARY KEY, merchant_id INTEGER NOT NULL REFERENCES merchants, name TEXT NOT NULL,
  description TEXT NOT NULL, image TEXT NOT NULL
) STRICT;
CREATE TABLE package_items (
  id INTEGER PRIMARY KEY, package_id INTEGER NOT NULL REFERENCES packages,
  product_id INTEGER NOT NULL REFERENCES products, quantity INTEGER NOT NULL
) STRICT;
CREATE TABLE shop_notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT, merchant_id INTEGER NOT NULL REFERENCES merchants, title TEXT NOT NULL,
  content TEXT NOT NULL
) STRICT;
CREATE TABLE follows (
  id INTEGER PRIMARY KEY AUTOINCREMENT, school_id TEXT NOT NULL REFERENCES schools,
  merchant_id INTEGER NOT NULL REFERENCES merchants, UNIQUE (school_id, merchant_id)
) STRICT;
CREATE TABLE reviews (
  id INTEGER PRIMARY KEY AUTOINCREMENT, merchant_id INTEGER NOT NULL REFERENCES merchants,
  product_id INTEGER REFERENCES products, school_id TEXT NOT NULL REFERENCES schools,
  rating INTEGER NOT NULL CHECK (rating BETWEEN 1 AND 5), message TEXT NOT NULL, created_at TEXT NOT NULL,
  order_id INTEGER REFERENCES orders, order_item_id INTEGER REFERENCES order_items
) STRICT;
CREATE INDEX reviews_by_subject ON reviews (product_id, merchant_id);
CREATE TABLE discussions (
  id INTEGER PRIMARY KEY AUTOINCREMENT, product_id INTEGER NOT NULL REFERENCES products,
  question_id INTEGER REFERENCES discussions, school_id TEXT REFERENCES schools,
  merchant_id INTEGER REFERENCES merchants, message TEXT NOT NULL, created_at TEXT NOT NULL,
  CHECK ((school_id IS NULL) <> (merchant_id IS NULL))
) STRICT;
CREATE INDEX discussions_by_product ON discussions (product_id);`;

const budgets = `
CREATE TABLE activities (
  id INTEGER PRIMARY KEY, school_id TEXT NOT NULL REFERENCES schools, fund TEXT NOT NULL, code TEXT NOT NULL,
  name TEXT NOT NULL, account_code TEXT NOT NULL, budget INTEGER NOT NULL, category_ids TEXT NOT NULL
) STRICT;`;

const carts = `
CREATE TABLE carts (
  id INTEGER PRIMARY KEY AUTOINCREMENT, school_id TEXT NOT NULL REFERENCES schools,
  merchant_id INTEGER NOT NULL REFERENCES merchants, funding_code TEXT, shipping_service TEXT,
  shipping_quoted INTEGER NOT NULL DEFAULT 0, address_id INTEGER REFERENCES addresses ON DELETE SET NULL,
  UNIQUE (school_id, merchant_id)
) STRICT;
CREATE TABLE cart_items (
  id INTEGER PRIMARY KEY AUTOINCREMENT, cart_id INTEGER NOT NULL REFERENCES carts ON DELETE CASCADE,
  product_id INTEGER NOT NULL REFERENCES products, quantity INTEGER NOT NULL CHECK (quantity > 0),
  selected INTEGER NOT NULL, activity_id INTEGER REFERENCES activities, quantity_map INTEGER NOT NULL DEFAULT 0,
  UNIQUE (cart_id, product_id)
) STRICT;
CREATE TRIGGER drop_empty_cart AFTER DELETE ON cart_items BEGIN
  DELETE FROM carts WHERE id = old.cart_id AND NOT EXISTS (SELECT 1 FROM cart_items WHERE cart_id = old.cart_id);
END;`;

const comparisons = `
CREATE TABLE compare_groups (
  id INTEGER PRIMARY KEY AUTOINCREMENT, cart_id INTEGER NOT NULL REFERENCES carts ON DELETE CASCADE,
  merchant_id INTEGER NOT NULL REFERENCES merchants, confirmation TEXT, UNIQUE (cart_id, merchant_id)
) STRICT;
-- Reading a comparison changes nothing, so the cart's own group has to be there from the start.
CREATE TRIGGER compare_own_shop AFTER INSERT ON carts BEGIN
  INSERT INTO compare_groups (cart_id, merchant_id) VALUES (new.id, new.merchant_id);
END;
CREATE TABLE compare_picks (
  group_id INTEGER NOT NULL REFERENCES compare_groups ON DELETE CASCADE,
  cart_item_id INTEGER NOT NULL REFERENCES cart_items ON DELETE CASCADE, product_id INTEGER REFERENCES products,
  PRIMARY KEY (group_id, cart_item_id), UNIQUE (group_id, product_id)
) STRICT;
CREATE TABLE used_comparisons (id INTEGER PRIMARY KEY, offers TEXT NOT NULL) STRICT;`;

const orders = `
CREATE TABLE orders (
  id INTEGER PRIMARY KEY, order_no TEXT NOT NULL UNIQUE, school_id TEXT NOT NULL REFERENCES schools,
  merchant_id INTEGER NOT NULL REFERENCES merchants, parties TEXT NOT NULL, status TEXT NOT NULL,
  previous_status TEXT, status_updated_at TEXT NOT NULL, created_at TEXT NOT NULL, funding TEXT NOT NULL,
  note TEXT, time_limit INTEGER NOT NULL, courier TEXT, shipping_cost INTEGER NOT NULL, previous_terms TEXT,
  waybill TEXT, reason_cancellation TEXT, reason_rejection TEXT, bast TEXT, bast_saved_at TEXT,
  payment_method INTEGER, payments TEXT NOT NULL DEFAULT '{}', payment_date TEXT, payment_file TEXT,
  compare_id INTEGER REFERENCES used_comparisons, single_source_reason TEXT, payment_note TEXT, closing_file TEXT,
  tax_invoice_file TEXT, reminded INTEGER NOT NULL DEFAULT 0, untouched_example INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX orders_by_school ON orders (school_id);
CREATE INDEX orders_by_merchant ON orders (merchant_id);
CREATE INDEX orders_by_status ON orders (status, status_updated_at);
CREATE TABLE order_items (
  id INTEGER PRIMARY KEY AUTOINCREMENT, order_id INTEGER NOT NULL REFERENCES orders,
  product_id INTEGER NOT NULL REFERENCES products, name TEXT NOT NULL, image TEXT, unit TEXT NOT NULL,
  weight INTEGER NOT NULL, quantity INTEGER NOT NULL, price INTEGER NOT NULL, tax INTEGER NOT NULL,
  activity_id INTEGER NOT NULL REFERENCES activities, received INTEGER CHECK (received BETWEEN 0 AND quantity),
  requested_quantity INTEGER
) STRICT;
CREATE INDEX order_items_by_order ON order_items (order_id);
CREATE TABLE order_events (
  id INTEGER PRIMARY KEY AUTOINCREMENT, order_id INTEGER NOT NULL REFERENCES orders, status TEXT NOT NULL,
  description TEXT NOT NULL, actor TEXT NOT NULL, created_at TEXT NOT NULL, move TEXT, note TEXT
) STRICT;
CREATE INDEX order_events_by_order ON order_events (order_id);
CREATE TABLE uploads (
  resource TEXT PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders, type TEXT NOT NULL,
  kind TEXT NOT NULL, name TEXT NOT NULL, created_at TEXT NOT NULL, bytes BLOB NOT NULL
) STRICT;
CREATE TABLE notifications (
  id TEXT PRIMARY KEY, user_id INTEGER NOT NULL REFERENCES users, order_id INTEGER REFERENCES orders,
  title TEXT NOT NULL, message TEXT NOT NULL, read_at TEXT, created_at TEXT NOT NULL
) STRICT;
CREATE INDEX notifications_by_user ON notifications (user_id);`;

const negotiations = `
CREATE TABLE negotiations (
  id INTEGER PRIMARY KEY AUTOINCREMENT, school_id TEXT NOT NULL REFERENCES schools,
  merchant_id INTEGER NOT NULL REFERENCES merchants, product_id INTEGER NOT NULL REFERENCES products,
  cart_item_id INTEGER REFERENCES cart_items ON DELETE SET NULL, order_item_id INTEGER REFERENCES order_items,
  quantity INTEGER NOT NULL, listed_price INTEGER NOT NULL, tax_percent INTEGER NOT NULL, state TEXT NOT NULL,
  rounds TEXT NOT NULL, agreed TEXT, updated_at TEXT NOT NULL
) STRICT;
CREATE INDEX negotiations_by_cart_item ON negotiations (cart_item_id);
CREATE INDEX negotiations_by_order_item ON negotiations (order_item_id);`;

const aftercare = `
CREATE TABLE complaints (
  id INTEGER PRIMARY KEY AUTOINCREMENT, order_id INTEGER NOT NULL UNIQUE REFERENCES orders, title TEXT NOT NULL,
  status TEXT NOT NULL, created_at TEXT NOT NULL, updated_at TEXT NOT NULL
) STRICT;
CREATE TABLE complaint_messages (
  id INTEGER PRIMARY KEY AUTOINCREMENT, complaint_id INTEGER NOT NULL REFERENCES complaints, role TEXT NOT NULL,
  message TEXT NOT NULL, created_at TEXT NOT NULL
) STRICT;
CREATE INDEX complaint_messages_by_complaint ON complaint_messages (complaint_id);
CREATE TABLE wallet_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT, merchant_id INTEGER NOT NULL REFERENCES merchants,
  order_id INTEGER UNIQUE REFERENCES orders, bill INTEGER, vat INTEGER, income_tax INTEGER, paid_to TEXT,
  amount INTEGER NOT NULL CHECK (iif(order_id IS NULL, amount < 0, amount = bill - vat - income_tax)),
  created_at TEXT NOT NULL
) STRICT;
CREATE TABLE muted_topics (
  user_id INTEGER NOT NULL REFERENCES users, topic TEXT NOT NULL, PRIMARY KEY (user_id, topic)
) STRICT;`;

const practice = `
CREATE TABLE practice_clock (offset_ms INTEGER NOT NULL) STRICT;
INSERT INTO practice_clock VALUES (0);
CREATE TABLE auto_sellers (school_id TEXT PRIMARY KEY REFERENCES schools) STRICT;`;

/** Append only: a released script is never edited. */
export const MIGRATIONS: readonly string[] = [
  accounts,
  catalogue,
  storefront,
  budgets,
  carts,
  comparisons,
  orders,
  negotiations,
  aftercare,
  practice,
];
