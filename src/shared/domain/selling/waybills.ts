// A waybill cannot be corrected once it is sent, so what is pasted is sorted out first, and what is doubtful asked about.

interface Shipped {
  orderNo: string;
  waybill: string;
}

const MIN_LENGTH = 5;
const plain = (text: string): string => text.toUpperCase().replace(/[^\p{L}\d]/gu, '');

/** `others` are the orders that have a waybill already, or are about to get one. */
export function waybillDoubt({ orderNo, waybill }: Shipped, others: readonly Shipped[]): string | null {
  const own = plain(waybill);
  if (waybill.trim() === '') return null;
  if (/^\d[.,]?\d*E\+\d+$/i.test(waybill.trim())) return 'Excel telah menyingkat angkanya';
  if ([orderNo, ...others.map((other) => other.orderNo)].some((no) => plain(no) === own))
    return 'Ini nomor pesanan, bukan resi';
  // A courier may print its number in groups, and those are short.
  if (waybill.split(/[\s,;]+/).filter((part) => part.length >= MIN_LENGTH && /\d/.test(part)).length > 1)
    return 'Tampaknya lebih dari satu resi';
  const twin = others.find((other) => other.orderNo !== orderNo && plain(other.waybill) === own);
  if (twin) return `Sama dengan resi ${twin.orderNo}`;
  return own.length < MIN_LENGTH || !/\d/.test(own) ? 'Tidak seperti nomor resi' : null;
}

/**
 * Spreads cells from a spreadsheet over the orders, from the one at `start` on. Where rows name their orders, they go
 * to those. `unplaced` counts the rows that found no order, or had several cells that could be the waybill.
 */
export function placeWaybills(
  text: string,
  orderNos: readonly string[],
  start: number,
): { placed: Map<string, string>; unplaced: number } {
  const lines = text.replace(/[\r\n]+$/, '').split(/\r\n|[\r\n]/);
  const rows = lines.map((line) =>
    line
      .split('\t')
      .map((cell) => cell.trim())
      .filter(Boolean),
  );
  const orderIn = (cells: string[]): string | undefined =>
    orderNos.find((no) => cells.some((cell) => plain(cell) === plain(no)));
  const isNamed = rows.some((cells) => cells.length > 1 && orderIn(cells) !== undefined);
  const isHeading = (cells: string[]): boolean => /resi|awb/i.test(cells.join()) && !/\d/.test(cells.join());
  const body = rows.filter((cells, index) => index > 0 || !isHeading(cells));
  // One row of cells is a column on its side.
  const column = !isNamed && body.length === 1 ? body.flat().map((cell) => [cell]) : body;
  const placed = new Map<string, string>();
  let unplaced = 0;
  for (const [index, cells] of column.entries()) {
    const orderNo = isNamed ? orderIn(cells) : orderNos[start + index];
    const rest = cells.filter((cell) => !isNamed || plain(cell) !== plain(orderNo ?? ''));
    const [waybill, rival] = rest.length > 1 ? rest.filter((cell) => /^(?=.*\d)[\w-]{8,}$/.test(cell)) : rest;
    if (orderNo !== undefined && waybill !== undefined && rival === undefined) placed.set(orderNo, waybill);
    else if (rest.length > 0) unplaced++;
  }
  return { placed, unplaced };
}
