import type { SelectQueryBuilder } from 'kysely';

export interface Paging {
  url: URL;
  perPage: number;
  /** The query parameter that holds the page's number. */
  pageName?: string;
  /** For a list asked for by POST, whose page is in the body. */
  input?: Record<string, unknown>;
}

/** Runs one page of a query. */
export async function paginate<Schema, From extends keyof Schema, Found>(
  query: SelectQueryBuilder<Schema, From, Found>,
  paging: Paging,
  present: (rows: Found[]) => object[] | Promise<object[]>,
): Promise<object> {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll().as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return answerPage(total, paging, async (offset) =>
    present(await query.limit(paging.perPage).offset(offset).execute()),
  );
}

/** Answers as Laravel's paginator does. A bad page number means the first. */
export async function answerPage(
  total: number,
  { url, input, perPage, pageName = 'page' }: Paging,
  rowsFrom: (offset: number) => Promise<object[]>,
): Promise<object> {
  const given = input?.[pageName] ?? url.searchParams.get(pageName);
  const asked = typeof given === 'string' ? given : JSON.stringify(given);
  const page = /^[1-9]\d{0,8}$/.test(asked) ? Number(asked) : 1;
  const offset = (page - 1) * perPage;
  const data = await rowsFrom(offset);
  const lastPage = Math.max(1, Math.ceil(total / perPage));

  const link = (target: number): string => {
    const linked = new URL(url);
    linked.searchParams.set(pageName, String(target));
    return linked.href;
  };
  return {
    current_page: page,
    data,
    first_page_url: link(1),
    from: data.length > 0 ? offset + 1 : null,
    last_page: lastPage,
    last_page_url: link(lastPage),
    next_page_url: page < lastPage ? link(page + 1) : null,
    path: url.origin + url.pathname,
    per_page: perPage,
    prev_page_url: page > 1 ? link(page - 1) : null,
    to: data.length > 0 ? offset + data.length : null,
    total,
  };
}
