export const PAPER_NAMES = ['A4', 'F4'] as const;
export type PaperName = (typeof PAPER_NAMES)[number];

/** In millimetres. F4 has no name that a printer driver knows. */
export const PAPER_SIZES: Record<PaperName, { width: number; height: number }> = {
  A4: { width: 210, height: 297 },
  F4: { width: 215, height: 330 },
};

export const POINTS_PER_MM = 72 / 25.4;

export const MAX_PRINTED_PAGES = 500;
export const MAX_COPIES = 20;

export const WAREHOUSE_PAPERS = {
  pickList: 'Daftar Ambil Barang',
  routeSheet: 'Lembar Rute',
  deliveryNote: 'Surat Jalan',
} as const;

/** Made on this PC for a shop's parcels. They are not official documents. */
export const SHOP_PAPERS = {
  ...WAREHOUSE_PAPERS,
  packingList: 'Daftar Kemasan',
  label: 'Label Pengiriman',
} as const;
export type ShopPaper = keyof typeof SHOP_PAPERS;

export const isShopPaper = (kind: string): kind is ShopPaper => Object.hasOwn(SHOP_PAPERS, kind);

/** Whatever a printer may hold. Only labels go on a sticker. */
export const SHEET_SIZES = { ...PAPER_SIZES, sticker: { width: 100, height: 150 } };
export type SheetName = keyof typeof SHEET_SIZES;

export const LABEL_LAYOUT_NAMES = ['sticker', 'sheet'] as const;
export type LabelLayout = (typeof LABEL_LAYOUT_NAMES)[number];

/** A page has as many labels down as `across`. */
export const LABEL_LAYOUTS: Record<LabelLayout, { title: string; paper: SheetName; across: number }> = {
  sticker: { title: 'Stiker 100 × 150 mm', paper: 'sticker', across: 1 },
  sheet: { title: 'A4, empat label selembar', paper: 'A4', across: 2 },
};

export const MAX_PARCELS = 99;
export const MAX_LABELS = 500;
export const TOO_MANY_LABELS = `Paling banyak ${MAX_LABELS} label sekaligus. Pilih lebih sedikit pesanan.`;
