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

/** Made on this PC for a shop's parcels. They are not official documents. */
export const SHIPPING_PAPERS = { packingList: 'Daftar Kemasan', label: 'Label Pengiriman' } as const;
export type ShippingPaper = keyof typeof SHIPPING_PAPERS;
