import type { ComponentType } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { RequireSchool } from '../features/papers/archive/require-school';
import { ErrorPage } from './pages/error-page';
import { HomePage } from './pages/home-page';
import { MaintenancePage } from './pages/maintenance-page';
import { NotFoundPage } from './pages/not-found-page';
import { ByRole, RequireRole } from './require-role';
import { Root } from './root';
import { Shell } from './shell/shell';

/** A screen whose code loads on its first visit. */
function screen<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject {
  return { path, lazy: async () => ({ Component: (await load())[name] }) };
}

/** One address that shows a school and a shop each their own screen. */
function screenByRole(
  path: string,
  load: () => Promise<[buyer: ComponentType, seller: ComponentType]>,
): RouteObject {
  return {
    path,
    lazy: async () => {
      const [buyer, seller] = await load();
      return { element: <ByRole buyer={buyer} seller={seller} /> };
    },
  };
}

const publicScreens: RouteObject[] = [
  { index: true, Component: HomePage },
  { path: '404', Component: NotFoundPage },
  screen('masuk', () => import('../features/account/sign-in/sign-in-page'), 'SignInPage'),
  screen('daftar', () => import('../features/account/sign-in/seller-sign-up-page'), 'SellerSignUpPage'),
  screen('lupa-sandi', () => import('../features/account/sign-in/password-reset-page'), 'PasswordResetPage'),
  screen('server/:serverId', () => import('../features/account/servers/server-form-page'), 'ServerFormPage'),
  screen('katalog', () => import('../features/buying/catalogue/catalogue-page'), 'CataloguePage'),
  screen('produk/:reference', () => import('../features/buying/catalogue/product-page'), 'ProductPage'),
  screen('buku', () => import('../features/buying/catalogue/book-page'), 'BookPage'),
  screen('toko', () => import('../features/buying/shops/shops-page'), 'ShopsPage'),
  screen('merchant/:reference', () => import('../features/buying/shops/shop-page'), 'ShopPage'),
  screen('official-store/:reference', () => import('../features/buying/shops/shop-page'), 'ShopPage'),
  screen('buku-kas', () => import('../features/books/cash-book-page'), 'CashBookPage'),
  screen('buku-kas/bukti', () => import('../features/books/voucher-page'), 'VoucherPage'),
  screen('periksa', () => import('../features/books/audit/audit-page'), 'AuditPage'),
  screen('pencocokan', () => import('../features/books/matching-page'), 'MatchingPage'),
  screen('surat', () => import('../features/books/own-papers/own-papers-page'), 'OwnPapersPage'),
  screen('belanja-lain', () => import('../features/books/purchases/purchase-page'), 'PurchasePage'),
  screen('cari-belanja', () => import('../features/books/find-page'), 'FindPage'),
  screen('aset', () => import('../features/books/assets/assets-page'), 'AssetsPage'),
  screen('aset/:id', () => import('../features/books/assets/asset-page'), 'AssetPage'),
  screen('anggaran', () => import('../features/books/budget-page'), 'BudgetPage'),
  screen('pengaturan', () => import('./pages/settings-page'), 'SettingsPage'),
  screen('panduan', () => import('./pages/guide-page'), 'GuidePage'),
];

const signedInScreens: RouteObject[] = [
  screen('antrean', () => import('../features/orders/outbox/outbox-page'), 'OutboxPage'),
  screen('profil', () => import('../features/account/profile/profile-page'), 'ProfilePage'),
  screen('negosiasi', () => import('../features/buying/negotiation/negotiations-page'), 'NegotiationsPage'),
  screenByRole('pesanan', async () => [
    (await import('../features/orders/overview/orders-page')).OrdersPage,
    (await import('../features/selling/orders/seller-orders-page')).SellerOrdersPage,
  ]),
  screenByRole('pesanan/:orderId', async () => [
    (await import('../features/orders/overview/order-page')).OrderPage,
    (await import('../features/selling/orders/seller-order-page')).SellerOrderPage,
  ]),
  screen(
    'pesanan/:orderId/dokumen/:kind',
    () => import('../features/papers/documents/document-page'),
    'DocumentPage',
  ),
  screen(
    'pesanan/:orderId/komplain',
    () => import('../features/orders/complaints/complaint-page'),
    'ComplaintPage',
  ),
];

const archiveScreens: RouteObject[] = [
  screen('arsip', () => import('../features/papers/archive/archive-page'), 'ArchivePage'),
  screen('arsip/:orderNo', () => import('../features/papers/archive/order-file-page'), 'OrderFilePage'),
];

const buyerScreens: RouteObject[] = [
  screen(
    'daftar-belanja',
    () => import('../features/buying/shopping-list/shopping-list-page'),
    'ShoppingListPage',
  ),
  screen('cart', () => import('../features/buying/cart/cart-page'), 'CartPage'),
  screen(
    'cart/:cartId/perbandingan',
    () => import('../features/buying/comparison/comparison-page'),
    'ComparisonPage',
  ),
  screen('pesanan/:orderId/bast', () => import('../features/orders/handover/handover-page'), 'HandoverPage'),
  screen(
    'pesanan/:orderId/pembayaran',
    () => import('../features/orders/payment/payment-page'),
    'PaymentPage',
  ),
  screen('pesanan/:orderId/ulasan', () => import('../features/orders/reviews/reviews-page'), 'ReviewsPage'),
  screen('aktivitas', () => import('../features/account/activity/activity-page'), 'ActivityPage'),
  screen('aktivitas/pdf', () => import('../features/papers/documents/document-page'), 'ActivityLogDocument'),
  screen(
    'notifikasi',
    () => import('../features/account/notifications/notifications-page'),
    'NotificationsPage',
  ),
];

const sellerScreens: RouteObject[] = [
  screen('daftar-toko', () => import('../features/selling/my-shop/registration-page'), 'RegistrationPage'),
  screen('profil-toko', () => import('../features/selling/my-shop/shop-profile-page'), 'ShopProfilePage'),
  screen('produk-saya', () => import('../features/selling/products/products-page'), 'ProductsPage'),
  screen(
    'produk-saya/impor',
    () => import('../features/selling/product-import/import-page'),
    'ProductImportPage',
  ),
  screen(
    'produk-saya/baru',
    () => import('../features/selling/products/product-form-page'),
    'NewProductPage',
  ),
  screen(
    'produk-saya/:reference',
    () => import('../features/selling/products/product-form-page'),
    'EditProductPage',
  ),
  screen('etalase', () => import('../features/selling/products/showcases-page'), 'ShowcasesPage'),
  screen('pertanyaan', () => import('../features/selling/inbox/questions-page'), 'QuestionsPage'),
  screen('ulasan', () => import('../features/selling/inbox/shop-reviews-page'), 'ShopReviewsPage'),
  screen('komplain', () => import('../features/selling/inbox/complaints-page'), 'ComplaintsPage'),
  screen('piutang', () => import('../features/selling/receivables/receivables-page'), 'ReceivablesPage'),
  screen('piutang/:schoolId', () => import('../features/selling/receivables/debtor-page'), 'DebtorPage'),
  screen('penjualan', () => import('../features/selling/sales/sales-page'), 'SalesPage'),
  screen('dompet', () => import('../features/selling/wallet/wallet-page'), 'WalletPage'),
  screen(
    'perbandingan',
    () => import('../features/buying/comparison/comparison-requests-page'),
    'ComparisonRequestsPage',
  ),
];

export const router = createBrowserRouter([
  {
    Component: Root,
    ErrorBoundary: ErrorPage,
    HydrateFallback: () => null,
    children: [
      { path: 'blank', element: null },
      { path: 'maintenance', Component: MaintenancePage },
      {
        Component: Shell,
        children: [
          {
            // Inside the shell, so a broken screen leaves the navigation working.
            ErrorBoundary: ErrorPage,
            children: [
              ...publicScreens,
              { Component: RequireSchool, children: archiveScreens },
              { element: <RequireRole />, children: signedInScreens },
              { element: <RequireRole role="buyer" />, children: buyerScreens },
              { element: <RequireRole role="seller" />, children: sellerScreens },
            ],
          },
        ],
      },
      { path: '*', element: <Navigate to="/404" replace /> },
    ],
  },
]);
