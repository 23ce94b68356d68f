import type { ComponentType } from 'react';
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { HomePage } from '../features/home/home-page';
import { ErrorPage } from './pages/error-page';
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
  screen('masuk', () => import('../features/accounts/sign-in-page'), 'SignInPage'),
  screen('daftar', () => import('../features/accounts/seller-sign-up-page'), 'SellerSignUpPage'),
  screen('lupa-sandi', () => import('../features/accounts/password-reset-page'), 'PasswordResetPage'),
  screen('server/:serverId', () => import('../features/servers/server-form-page'), 'ServerFormPage'),
  screen('katalog', () => import('../features/catalogue/catalogue-page'), 'CataloguePage'),
  screen('produk/:reference', () => import('../features/catalogue/product-page'), 'ProductPage'),
  screen('buku', () => import('../features/catalogue/book-page'), 'BookPage'),
  screen('toko', () => import('../features/shops/shops-page'), 'ShopsPage'),
  screen('merchant/:reference', () => import('../features/shops/shop-page'), 'ShopPage'),
  screen('official-store/:reference', () => import('../features/shops/shop-page'), 'ShopPage'),
  screen('pengaturan', () => import('../features/settings/settings-page'), 'SettingsPage'),
  screen('panduan', () => import('../features/guide/guide-page'), 'GuidePage'),
];

const signedInScreens: RouteObject[] = [
  screen('antrean', () => import('../features/outbox/outbox-page'), 'OutboxPage'),
  screen('profil', () => import('../features/profile/profile-page'), 'ProfilePage'),
  screen('negosiasi', () => import('../features/negotiation/negotiations-page'), 'NegotiationsPage'),
  screenByRole('pesanan', async () => [
    (await import('../features/orders/orders-page')).OrdersPage,
    (await import('../features/seller-orders/seller-orders-page')).SellerOrdersPage,
  ]),
  screenByRole('pesanan/:orderId', async () => [
    (await import('../features/orders/order-page')).OrderPage,
    (await import('../features/seller-orders/seller-order-page')).SellerOrderPage,
  ]),
  screen(
    'pesanan/:orderId/dokumen/:kind',
    () => import('../features/documents/document-page'),
    'DocumentPage',
  ),
  screen('pesanan/:orderId/komplain', () => import('../features/complaints/complaint-page'), 'ComplaintPage'),
];

const buyerScreens: RouteObject[] = [
  screen('daftar-belanja', () => import('../features/shopping-list/shopping-list-page'), 'ShoppingListPage'),
  screen('cart', () => import('../features/cart/cart-page'), 'CartPage'),
  screen(
    'cart/:cartId/perbandingan',
    () => import('../features/comparison/comparison-page'),
    'ComparisonPage',
  ),
  screen('pesanan/:orderId/bast', () => import('../features/handover/handover-page'), 'HandoverPage'),
  screen('pesanan/:orderId/pembayaran', () => import('../features/payment/payment-page'), 'PaymentPage'),
  screen('pesanan/:orderId/ulasan', () => import('../features/reviews/reviews-page'), 'ReviewsPage'),
  screen('arsip', () => import('../features/archive/archive-page'), 'ArchivePage'),
  screen('arsip/:orderNo', () => import('../features/archive/order-file-page'), 'OrderFilePage'),
  screen('aktivitas', () => import('../features/activity/activity-page'), 'ActivityPage'),
  screen('aktivitas/pdf', () => import('../features/documents/document-page'), 'ActivityLogDocument'),
  screen('notifikasi', () => import('../features/notifications/notifications-page'), 'NotificationsPage'),
];

const sellerScreens: RouteObject[] = [
  screen('daftar-toko', () => import('../features/my-shop/registration-page'), 'RegistrationPage'),
  screen('profil-toko', () => import('../features/my-shop/shop-profile-page'), 'ShopProfilePage'),
  screen('produk-saya', () => import('../features/products/products-page'), 'ProductsPage'),
  screen('produk-saya/impor', () => import('../features/product-import/import-page'), 'ProductImportPage'),
  screen('produk-saya/baru', () => import('../features/products/product-form-page'), 'NewProductPage'),
  screen('produk-saya/:reference', () => import('../features/products/product-form-page'), 'EditProductPage'),
  screen('etalase', () => import('../features/products/showcases-page'), 'ShowcasesPage'),
  screen('pertanyaan', () => import('../features/shop-inbox/questions-page'), 'QuestionsPage'),
  screen('ulasan', () => import('../features/shop-inbox/shop-reviews-page'), 'ShopReviewsPage'),
  screen('komplain', () => import('../features/shop-inbox/complaints-page'), 'ComplaintsPage'),
  screen('dompet', () => import('../features/wallet/wallet-page'), 'WalletPage'),
  screen(
    'perbandingan',
    () => import('../features/comparison/comparison-requests-page'),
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
