// Large data sets, made by SQL from the rows of a seeded practice marketplace.
import type { DatabaseSync } from 'node:sqlite';

/** The examples begin with this many orders that are paid and reviewed. */
export const PAID_EXAMPLES = 10;

/** Inserts a row for each of `from`, with the columns of `table` as they are unless `changed` says otherwise. */
function insertCopies(database: DatabaseSync, table: string, changed: Record<string, string>, from: string) {
  const columns = database.prepare(`SELECT name FROM pragma_table_info('${table}')`).all();
  const values = columns.map(({ name }) => changed[name] ?? `${table}.${name}`);
  database.exec(`INSERT INTO ${table} SELECT ${values} FROM ${from}`);
}

function numbers(database: DatabaseSync, count: number) {
  database.exec(`CREATE TEMP TABLE numbers AS
    WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < ${count}) SELECT n FROM up`);
}

/** Puts orders 1 to `count` below the examples. The other arguments are SQL in terms of the order's number `n`. */
function addOlderOrders(database: DatabaseSync, count: number, example: string, day: string) {
  const owners =
    database.prepare(`SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table' AND columns.name = 'order_id'`);
  for (const { name } of owners.all()) database.exec(`UPDATE ${name} SET order_id = order_id + ${count}`);
  database.exec(`UPDATE orders SET id = id + ${count}`);
  numbers(database, count);
  const moment = `${day} || 'T03:00:00.000Z'`;
  const changed = {
    id: 'n',
    order_no: "printf('LAMA-%05d', n)",
    created_at: moment,
    status_updated_at: moment,
    payment_date: `iif(payment_date IS NULL, NULL, ${day})`,
  };
  const source = `${count} + (${example})`;
  insertCopies(database, 'orders', changed, `numbers JOIN orders ON orders.id = ${source}`);
  for (const table of ['order_items', 'order_events'])
    insertCopies(
      database,
      table,
      { id: 'NULL', order_id: 'n' },
      `numbers JOIN ${table} ON order_id = ${source}`,
    );
}

/** Up to `total` orders over five years. One in 20 was cancelled, and one in 500 is still unpaid. */
export const withOrders = (total: number) => (database: DatabaseSync) => {
  const firstIn = (status: string) =>
    database.prepare('SELECT min(id) AS id FROM orders WHERE status = ?').get(status).id;
  const count = total - database.prepare('SELECT count(*) AS count FROM orders').get().count;
  const example = `CASE WHEN n % 500 = 250 THEN ${firstIn('bast_generated')} WHEN n % 20 = 0 THEN ${firstIn('canceled')}
    ELSE 1 + n % ${PAID_EXAMPLES} END`;
  addOlderOrders(
    database,
    count,
    example,
    `date('now', printf('-%d days', 365 + (${count} - n) * 1460 / ${count}))`,
  );
};

export const BUNDLE_YEAR = '2020';

/** Paid in `BUNDLE_YEAR`. Order `n` differs from order `n + PAID_EXAMPLES` only in its number. */
export const withPaidOrders = (count: number) => (database: DatabaseSync) => {
  const example = `1 + (n - 1) % ${PAID_EXAMPLES}`;
  addOlderOrders(database, count, example, `printf('${BUNDLE_YEAR}-%02d-15', ${example})`);
};

/** Up to `total` products. Each word stays as common as in the seeded catalogue, so matches grow with it. */
export const withProducts = (total: number) => (database: DatabaseSync) => {
  const seeded = database.prepare('SELECT count(*) AS count FROM products').get().count;
  numbers(database, total - seeded);
  const changed = {
    id: 'NULL',
    name: "name || ' Seri ' || (n / 1000)",
    slug: "slug || '-' || n",
    sku: "sku || '-' || n",
    price: 'price + n % 97 * 100',
    sold: 'n * 7919 % 500',
  };
  insertCopies(
    database,
    'products',
    changed,
    `numbers JOIN products ON products.id = 1 + n % ${seeded} ORDER BY n`,
  );
};
