// The reads that "Uji koneksi" tries, and the fields that the app cannot do without.
import type { ReadName } from '@/shared/api/registry';
import { merchantIdOf } from '@/shared/bridge/state';
import type { Role } from '@/shared/domain/orders/order-actions';

export interface Probe {
  name: ReadName;
  title: string;
  role?: Role;
  /** Takes its input from the first row of an earlier probe, and is skipped when that had none. */
  after?: [earlier: ReadName, input: (row: Record<string, unknown>) => object];
  input?: (accountId: string) => object;
  /** It reads the account's own profile, so its failure is the sign-in's. */
  provesSignIn?: boolean;
  /** Paths in the parsed answer, or in its rows, each with the backend's name for it. */
  needs?: Record<string, string>;
  /** Its statuses must be ones that the app knows. */
  areOrders?: boolean;
}

const ORDER = {
  orderedAt: 'order_date',
  totalPrice: 'total_price',
  taxPrice: 'tax_price',
  shippingCost: 'shipping_cost',
  'merchant.name': 'merchant.name',
};
const LINES = {
  'items.0.quantity': 'customer_order_items.quantity',
  'items.0.price': 'customer_order_items.price',
};
const PRODUCT = { prices: 'price', stock: 'qty_available' };

const ofOrder = (list: ReadName): Probe['after'] => [list, ({ id }) => ({ orderId: id })];
const ofProduct: Probe['after'] = ['catalogue.products', ({ id }) => ({ productId: id })];
const ofShop: Probe['after'] = ['shops.list', ({ id }) => ({ merchantId: id })];
const as = (role: Role, probes: Probe[]): Probe[] => probes.map((probe) => ({ ...probe, role }));

export const PROBES: readonly Probe[] = [
  { name: 'catalogue.home', title: 'Beranda katalog' },
  { name: 'catalogue.categories', title: 'Kategori' },
  {
    name: 'catalogue.products',
    title: 'Daftar produk',
    needs: { prices: 'price', merchantId: 'merchant_id' },
  },
  { name: 'catalogue.product', title: 'Rincian produk', after: ofProduct, needs: PRODUCT },
  { name: 'catalogue.reviews', title: 'Ulasan produk', after: ofProduct },
  { name: 'catalogue.discussions', title: 'Tanya jawab produk', after: ofProduct },
  { name: 'shops.list', title: 'Daftar toko' },
  { name: 'shops.details', title: 'Halaman toko', after: ofShop },
  { name: 'shops.products', title: 'Produk toko', after: ofShop },
  { name: 'payments.methods', title: 'Cara pembayaran' },
  { name: 'regions.provinces', title: 'Daftar provinsi' },
  { name: 'regions.banks', title: 'Daftar bank' },
  { name: 'account.dapodikStatus', title: 'Status Dapodik' },
  ...as('buyer', [
    {
      name: 'profile.buyer',
      title: 'Profil sekolah',
      provesSignIn: true,
      needs: {
        'school.npwp': 'school.npwp',
        'school.zone': 'school.zone',
        'school.fundingSources.0': 'school.funding_sources',
      },
    },
    { name: 'profile.schoolUsers', title: 'Pengguna sekolah' },
    { name: 'carts.list', title: 'Keranjang', needs: { grandPrice: 'grand_price' } },
    { name: 'orders.list', title: 'Daftar pesanan', needs: ORDER, areOrders: true },
    {
      name: 'orders.details',
      title: 'Rincian pesanan',
      after: ofOrder('orders.list'),
      needs: { ...ORDER, ...LINES },
      areOrders: true,
    },
    { name: 'orders.history', title: 'Riwayat pesanan', after: ofOrder('orders.list') },
    { name: 'orders.log', title: 'Aktivitas' },
    { name: 'negotiations.list', title: 'Negosiasi', needs: { listedPrice: 'initial_price' } },
    { name: 'complaints.list', title: 'Komplain' },
    { name: 'notifications.list', title: 'Notifikasi' },
    { name: 'notifications.preferences', title: 'Pilihan notifikasi' },
    { name: 'budgets.activities', title: 'Kegiatan RKAS di aplikasi' },
    { name: 'addresses.list', title: 'Buku alamat' },
    { name: 'addresses.bankAccounts', title: 'Rekening sekolah' },
  ]),
  ...as('seller', [
    {
      name: 'myShop.details',
      title: 'Profil toko',
      provesSignIn: true,
      input: (id) => ({ merchantId: merchantIdOf(id) }),
      needs: { 'bankAccount.no': 'bank_account.no' },
    },
    { name: 'sellerOrders.list', title: 'Daftar pesanan', needs: ORDER, areOrders: true },
    {
      name: 'sellerOrders.details',
      title: 'Rincian pesanan',
      after: ofOrder('sellerOrders.list'),
      needs: { ...ORDER, ...LINES },
      areOrders: true,
    },
    { name: 'sellerOrders.history', title: 'Riwayat pesanan', after: ofOrder('sellerOrders.list') },
    { name: 'products.list', title: 'Produk saya', needs: PRODUCT },
    {
      name: 'products.details',
      title: 'Rincian produk saya',
      after: ['products.list', ({ id, slug }) => ({ productId: id, slug: slug ?? id })],
      needs: { ...PRODUCT, categoryId: 'product_category_id' },
    },
    { name: 'showcases.list', title: 'Etalase' },
    { name: 'negotiations.inbox', title: 'Negosiasi', needs: { listedPrice: 'initial_price' } },
    { name: 'comparisons.requests', title: 'Perbandingan' },
    { name: 'shopInbox.questions', title: 'Pertanyaan' },
    { name: 'wallet.balance', title: 'Saldo' },
  ]),
];
