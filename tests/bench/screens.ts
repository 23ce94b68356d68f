// Each screen's address, and what shows that its real content is there.
export interface Screen {
  name: string;
  route: string;
  content: string[];
}

const screen = (name: string, route: string, ...content: string[]): Screen => ({ name, route, content });

const ORDER_LINK = 'main table a[href^="/pesanan/"]';
const PRODUCT_LINK = 'main a[href^="/produk/"]';
const LOADED = 'main:not(:has(.mantine-Skeleton-root)) h1';

/** The work queue's rows, and the year's spending under them. */
export const DASHBOARD = screen('Dashboard', '/', ORDER_LINK, 'main [aria-label="Tahun"]');
export const ORDERS = screen('Orders', '/pesanan', ORDER_LINK);
export const ORDER_GROUP = screen('Orders, a status group', '/pesanan?grup=batal', ORDER_LINK);
export const CATALOGUE = screen('Catalogue', '/katalog', PRODUCT_LINK);
export const ARCHIVE = screen('Archive', '/arsip', 'main table');
export const SETTINGS = screen('Settings', '/pengaturan', LOADED);
export const IMPORT = screen('Product import', '/produk-saya/impor', 'main input[type=file]');

/** Those that show the backend's answers, and may open on a copy. */
export const EVERYDAY = [
  ORDERS,
  screen('An order', '/pesanan/24', 'main table', LOADED),
  DASHBOARD,
  CATALOGUE,
  screen('A product', '/produk/spidol-papan-tulis-hitam-cv-sinar-ilmu-mandiri', 'main h1', 'main input'),
  screen('Shops', '/toko', 'main a[href^="/merchant/"]'),
  screen('Notifications', '/notifikasi', LOADED),
  screen('Activity', '/aktivitas', 'main a[href^="/pesanan/"]'),
];

export const SCHOOL = [
  ...EVERYDAY,
  ORDER_GROUP,
  screen('A shop', '/merchant/1', PRODUCT_LINK),
  screen('Cart', '/cart', LOADED),
  screen('Shopping list', '/daftar-belanja', LOADED),
  screen('Negotiations', '/negosiasi', LOADED),
  screen('Handover', '/pesanan/26/bast', LOADED),
  screen('Payment', '/pesanan/24/pembayaran', LOADED),
  screen('Complaint', '/pesanan/27/komplain', LOADED),
  screen('Reviews', '/pesanan/18/ulasan', LOADED),
  ARCHIVE,
  screen('Profile', '/profil', LOADED),
  SETTINGS,
];

export const SHOP = [
  ORDERS,
  screen('An order', '/pesanan/36', 'main table', LOADED),
  DASHBOARD,
  screen('Negotiations', '/negosiasi', LOADED),
  screen('Comparisons', '/perbandingan', LOADED),
  screen('Complaints', '/komplain', LOADED),
  screen('Questions', '/pertanyaan', LOADED),
  screen('Reviews', '/ulasan', LOADED),
  screen('Products', '/produk-saya', 'main table'),
  screen('New product', '/produk-saya/baru', LOADED),
  IMPORT,
  screen('Showcases', '/etalase', LOADED),
  screen('Wallet', '/dompet', LOADED),
  screen('Shop profile', '/profil-toko', LOADED),
];
