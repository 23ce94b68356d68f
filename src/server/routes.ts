import { authRoutes } from './auth/routes';
import { checkoutRoutes } from './carts/checkout';
import { cartRoutes } from './carts/routes';
import { catalogueRoutes } from './catalogue/routes';
import { documentRoutes } from './documents/routes';
import { publicRoute, type Route } from './http/route';
import { notificationRoutes } from './notifications/routes';
import { bastRoutes } from './orders/bast-routes';
import { buyerOrderRoutes } from './orders/buyer-routes';
import { sellerOrderRoutes } from './orders/seller-routes';
import { paymentRoutes } from './payments/routes';
import { pictureRoutes } from './pictures/routes';
import { uploadRoutes } from './uploads/routes';

export const ROUTES: readonly Route[] = [
  publicRoute('GET /ping', () => ({ message: 'pong' })),
  ...authRoutes,
  ...catalogueRoutes,
  ...pictureRoutes,
  ...cartRoutes,
  ...checkoutRoutes,
  ...buyerOrderRoutes,
  ...bastRoutes,
  ...sellerOrderRoutes,
  ...paymentRoutes,
  ...uploadRoutes,
  ...notificationRoutes,
  ...documentRoutes,
];
