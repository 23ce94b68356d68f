import { bankAccountRoutes } from './account/bank-accounts';
import { credentialRoutes } from './account/credentials';
import { profileRoutes } from './account/profile';
import { schoolRoutes } from './account/school';
import { addressRoutes } from './addresses/routes';
import { linkRoutes } from './auth/links';
import { authRoutes } from './auth/routes';
import { budgetRoutes } from './budgets/routes';
import { checkoutRoutes } from './carts/checkout';
import { cartRoutes } from './carts/routes';
import { discussionRoutes } from './catalogue/discussions';
import { homeRoutes } from './catalogue/home';
import { packageRoutes } from './catalogue/packages';
import { reviewRoutes } from './catalogue/reviews';
import { catalogueRoutes } from './catalogue/routes';
import { buyerComparisonRoutes } from './comparisons/buyer-routes';
import { sellerComparisonRoutes } from './comparisons/seller-routes';
import { complaintRoutes } from './complaints/routes';
import { documentRoutes } from './documents/routes';
import { publicRoute, type Route } from './http/route';
import { shopFileRoutes } from './my-shop/files';
import { noteRoutes } from './my-shop/notes';
import { myShopRoutes } from './my-shop/routes';
import { buyerNegotiationRoutes } from './negotiations/buyer-routes';
import { sellerNegotiationRoutes } from './negotiations/seller-routes';
import { preferenceRoutes } from './notifications/preferences';
import { notificationRoutes } from './notifications/routes';
import { activityLogRoutes } from './orders/activity-log';
import { bastRoutes } from './orders/bast-routes';
import { buyerOrderRoutes } from './orders/buyer-routes';
import { quantityRoutes } from './orders/quantities';
import { requestRoutes } from './orders/requests';
import { sellerOrderRoutes } from './orders/seller-routes';
import { trackingRoutes } from './orders/tracking';
import { identityRoutes } from './outside/identity';
import { paymentRoutes } from './payments/routes';
import { taxInvoiceRoutes } from './payments/tax-invoice';
import { pictureRoutes } from './pictures/routes';
import { practiceRoutes } from './practice/routes';
import { questionRoutes } from './products/questions';
import { productRoutes } from './products/routes';
import { showcaseRoutes } from './products/showcases';
import { calculatorRoutes } from './regions/calculator';
import { regionRoutes } from './regions/routes';
import { orderReviewRoutes } from './reviews/routes';
import { followRoutes } from './shops/follows';
import { shopRoutes } from './shops/routes';
import { siteRoutes } from './site/routes';
import { uploadRoutes } from './uploads/routes';
import { walletRoutes } from './wallets/routes';

export const ROUTES: readonly Route[] = [
  publicRoute('GET /ping', () => ({ message: 'pong' })),
  ...authRoutes,
  ...linkRoutes,
  ...identityRoutes,
  ...profileRoutes,
  ...credentialRoutes,
  ...schoolRoutes,
  ...addressRoutes,
  ...bankAccountRoutes,
  ...homeRoutes,
  ...catalogueRoutes,
  ...packageRoutes,
  ...reviewRoutes,
  ...discussionRoutes,
  ...shopRoutes,
  ...followRoutes,
  ...pictureRoutes,
  ...regionRoutes,
  ...calculatorRoutes,
  ...myShopRoutes,
  ...shopFileRoutes,
  ...noteRoutes,
  ...productRoutes,
  ...showcaseRoutes,
  ...questionRoutes,
  ...walletRoutes,
  ...cartRoutes,
  ...budgetRoutes,
  ...checkoutRoutes,
  ...buyerComparisonRoutes,
  ...sellerComparisonRoutes,
  ...buyerNegotiationRoutes,
  ...sellerNegotiationRoutes,
  ...buyerOrderRoutes,
  ...bastRoutes,
  ...sellerOrderRoutes,
  ...quantityRoutes,
  ...requestRoutes,
  ...trackingRoutes,
  ...complaintRoutes,
  ...orderReviewRoutes,
  ...activityLogRoutes,
  ...paymentRoutes,
  ...taxInvoiceRoutes,
  ...uploadRoutes,
  ...notificationRoutes,
  ...preferenceRoutes,
  ...practiceRoutes,
  ...documentRoutes,
  ...siteRoutes,
];
