// The queries that only pick one table's rows by the values of some columns. Any other is written out in Kysely.
import { sql, type Insertable, type Kysely, type RawBuilder, type Selectable, type Updateable } from 'kysely';

type OneOrSome<Value> = Value | readonly Value[] | null;

/** Every column must equal its value, or one of its list. As in SQL, a null is equal to nothing. */
type Match<Table> = { [Column in keyof Selectable<Table>]?: OneOrSome<Selectable<Table>[Column]> };

/** Kysely cannot type a query on a table that is not known yet, so the signatures below do the checking. */
const untyped = (db: unknown): Kysely<Record<string, object>> => db as Kysely<Record<string, object>>;

function matching(match: object): RawBuilder<boolean> {
  const tests = Object.entries(match).map(([column, value]) =>
    Array.isArray(value)
      ? sql`${sql.ref(column)} IN (${sql.join(value)})`
      : sql`${sql.ref(column)} = ${value}`,
  );
  return sql`${sql.join(tests, sql` AND `)}`;
}

/** In the order of their ids. */
export async function selectRows<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  match: Match<Tables[Name]>,
): Promise<Selectable<Tables[Name]>[]> {
  const rows = untyped(db)
    .selectFrom<string>(table)
    .selectAll()
    .where(matching(match))
    .orderBy(sql`id`);
  return rows.$castTo<Selectable<Tables[Name]>>().execute();
}

export async function selectRow<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  match: Match<Tables[Name]>,
): Promise<Selectable<Tables[Name]> | undefined> {
  const [row] = await untyped(db).selectFrom<string>(table).selectAll().where(matching(match)).execute();
  return row as Selectable<Tables[Name]> | undefined;
}

export async function insertRow<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  values: Insertable<Tables[Name]>,
): Promise<void> {
  await untyped(db).insertInto<string>(table).values(values).execute();
}

export async function updateRows<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  match: Match<Tables[Name]>,
  changes: Updateable<Tables[Name]>,
): Promise<void> {
  await untyped(db).updateTable<string>(table).set(changes).where(matching(match)).execute();
}

export async function deleteRows<Tables, Name extends keyof Tables & string>(
  db: Kysely<Tables>,
  table: Name,
  match: Match<Tables[Name]>,
): Promise<void> {
  await untyped(db).deleteFrom<string>(table).where(matching(match)).execute();
}
