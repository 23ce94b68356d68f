const accounts = `
CREATE TABLE schools (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, npsn TEXT NOT NULL, npwp TEXT, status TEXT NOT NULL,
  zone TEXT NOT NULL, taxed INTEGER NOT NULL, address TEXT NOT NULL, principal_name TEXT, principal_id TEXT
) STRICT;
CREATE TABLE merchants (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, slug TEXT NOT NULL UNIQUE, slogan TEXT NOT NULL,
  note TEXT NOT NULL, image TEXT NOT NULL, type INTEGER NOT NULL, couriers TEXT NOT NULL, npwp TEXT NOT NULL,
  phone TEXT NOT NULL, address TEXT NOT NULL, signer_name TEXT NOT NULL, signer_position TEXT NOT NULL
) STRICT;
CREATE TABLE users (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE COLLATE NOCASE,
  phone TEXT, position TEXT NOT NULL, school_id TEXT REFERENCES schools, merchant_id INTEGER REFERENCES merchants,
  sign_in_code TEXT UNIQUE, password_hash TEXT,
  CHECK ((school_id IS NULL) <> (merchant_id IS NULL))
) STRICT;
CREATE TABLE sessions (
  hash TEXT PRIMARY KEY, kind TEXT NOT NULL, user_id INTEGER REFERENCES users, used_at TEXT NOT NULL
) STRICT;`;

const catalogue = `
CREATE TABLE categories (
  id INTEGER PRIMARY KEY, parent_id INTEGER REFERENCES categories, name TEXT NOT NULL, image TEXT NOT NULL
) STRICT;
CREATE TABLE products (
  id INTEGER PRIMARY KEY AUTOINCREMENT, merchant_id INTEGER NOT NULL REFERENCES merchants,
  category_id INTEGER NOT NULL REFERENCES categories, name TEXT NOT NULL, slug TEXT NOT NULL, sku TEXT NOT NULL,
  description TEXT NOT NULL, images TEXT NOT NULL, kind TEXT NOT NULL, brand TEXT NOT NULL, isbn TEXT,
  warranty TEXT, unit TEXT NOT NULL, price INTEGER NOT NULL, zone_prices TEXT NOT NULL, wholesales TEXT NOT NULL,
  taxed INTEGER NOT NULL, stock INTEGER NOT NULL CHECK (stock >= 0), sold INTEGER NOT NULL,
  min_order INTEGER NOT NULL, weight INTEGER NOT NULL, with_shipping_cost INTEGER NOT NULL,
  is_umkm INTEGER NOT NULL, is_domestic INTEGER NOT NULL, created_at TEXT NOT NULL
) STRICT;
CREATE INDEX products_by_merchant ON products (merchant_id);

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

const carts = `
CREATE TABLE carts (
  id INTEGER PRIMARY KEY AUTOINCREMENT, school_id TEXT NOT NULL REFERENCES schools,
  merchant_id INTEGER NOT NULL REFERENCES merchants, funding_code TEXT, shipping_service TEXT,
  shipping_quoted INTEGER NOT NULL DEFAULT 0, UNIQUE (school_id, merchant_id)
) STRICT;
CREATE TABLE cart_items (
  id INTEGER PRIMARY KEY AUTOINCREMENT, cart_id INTEGER NOT NULL REFERENCES carts ON DELETE CASCADE,
  product_id INTEGER NOT NULL REFERENCES products, quantity INTEGER NOT NULL CHECK (quantity > 0),
  selected INTEGER NOT NULL, UNIQUE (cart_id, product_id)
) STRICT;
CREATE TRIGGER drop_empty_cart AFTER DELETE ON cart_items BEGIN
  DELETE FROM carts WHERE id = old.cart_id AND NOT EXISTS (SELECT 1 FROM cart_items WHERE cart_id = old.cart_id);
END;`;

const orders = `
CREATE TABLE orders (
  id INTEGER PRIMARY KEY, order_no TEXT NOT NULL UNIQUE, school_id TEXT NOT NULL REFERENCES schools,
  merchant_id INTEGER NOT NULL REFERENCES merchants, parties TEXT NOT NULL, status TEXT NOT NULL,
  previous_status TEXT, status_updated_at TEXT NOT NULL, created_at TEXT NOT NULL, funding TEXT NOT NULL,
  note TEXT, time_limit INTEGER NOT NULL, courier TEXT, shipping_cost INTEGER NOT NULL, previous_terms TEXT,
  waybill TEXT, reason_cancellation TEXT, reason_rejection TEXT, bast TEXT, bast_saved_at TEXT,
  payment_method INTEGER, payments TEXT NOT NULL DEFAULT '{}', payment_date TEXT, payment_file TEXT
) STRICT;
CREATE INDEX orders_by_school ON orders (school_id);
CREATE INDEX orders_by_merchant ON orders (merchant_id);
CREATE INDEX orders_by_status ON orders (status, status_updated_at);
CREATE TABLE order_items (
  id INTEGER PRIMARY KEY AUTOINCREMENT, order_id INTEGER NOT NULL REFERENCES orders,
  product_id INTEGER NOT NULL REFERENCES products, name TEXT NOT NULL, image TEXT, unit TEXT NOT NULL,
  weight INTEGER NOT NULL, quantity INTEGER NOT NULL, price INTEGER NOT NULL, tax INTEGER NOT NULL,
  received INTEGER CHECK (received BETWEEN 0 AND quantity)
) STRICT;
CREATE INDEX order_items_by_order ON order_items (order_id);
CREATE TABLE order_events (
  id INTEGER PRIMARY KEY AUTOINCREMENT, order_id INTEGER NOT NULL REFERENCES orders, status TEXT NOT NULL,
  description TEXT NOT NULL, actor TEXT NOT NULL, created_at TEXT NOT NULL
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

/** Append only: a released script is never edited. */
export const MIGRATIONS: readonly string[] = [accounts, catalogue, carts, orders];
