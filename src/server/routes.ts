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
import { documentRoutes } from './documents/routes';
import { publicRoute, type Route } from './http/route';
import { buyerNegotiationRoutes } from './negotiations/buyer-routes';
import { sellerNegotiationRoutes } from './negotiations/seller-routes';
import { notificationRoutes } from './notifications/routes';
import { bastRoutes } from './orders/bast-routes';
import { buyerOrderRoutes } from './orders/buyer-routes';
import { sellerOrderRoutes } from './orders/seller-routes';
import { paymentRoutes } from './payments/routes';
import { pictureRoutes } from './pictures/routes';
import { followRoutes } from './shops/follows';
import { shopRoutes } from './shops/routes';
import { uploadRoutes } from './uploads/routes';

export const ROUTES: readonly Route[] = [
  publicRoute('GET /ping', () => ({ message: 'pong' })),
  ...authRoutes,
  ...homeRoutes,
  ...catalogueRoutes,
  ...packageRoutes,
  ...reviewRoutes,
  ...discussionRoutes,
  ...shopRoutes,
  ...followRoutes,
  ...pictureRoutes,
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
  ...paymentRoutes,
  ...uploadRoutes,
  ...notificationRoutes,
  ...documentRoutes,
];
