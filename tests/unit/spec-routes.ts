// Every route that the specification names, as a method and prefix with the paths under it. `{}` is an id.
const GROUPS: Record<string, string> = {
  'GET /': 'ping document/{}/close document/{}/proforma-invoice',
  'POST /': 'login_check',

  'GET /public/': `csrf-cookie check-dapodik home products products/search products/{} products/category/{}
    products/reviews/{} products/discussions/{} merchantproducts/{}/others product/slug/{} products/merchant/{}
    products/merchant/{}/packages products/packages/{} flashsale/product/{} merchants merchants/{}
    merchants/{}/reviews merchant-storages/{} merchantnote/merchant/{}/show merchantfollowers/merchant/{}/total
    merchant/{}/profile customerorders/{}/items product-categories product-categories/{} locations categories
    provinces cities districts villages cities/{} districts/{} villages/{} banks payment-methods
    region/rajaongkir/tracking`,
  'POST /public/': `products/check-available pusbuk/get pusbuk productreview/customerorderitem/{}/get
    merchants/productcategory/{} customerorders/merchant/complaint productreview/merchant/{} couriers/active
    banners/active`,
  'POST /public/account/': `register request-reset-password check-reset-password-token/{} reset-password/{}
    signin-kemendikbud phone-confirmation email-confirmation`,

  'GET /buyer/': `profile users school-email/verify/{}/{} activities carts carts/refresh-shipping carts/compare
    orders orders/dashboard negotiations/{}/histories negotiations/bulk-{} complains/{}/details notifications
    notifications/{}/read notifications/read-all notifications/refresh notifications/preferences`,
  'POST /buyer/': `login login/v2 login-email logout send-login-email school-email/verification-notification
    funding-sources upload upload-order products/{}/discussion products/{}/discussion-reply orders/create-va
    orders/check-va orders/upload-va complains/{} complains/{}/reply complains/{}/close negotiations`,
  'PUT /buyer/': 'notifications/preferences',
  'POST /buyer/carts/': `add update-item update-cart pick-shipping update-funding add-package checkout
    compare/drop-group compare/add-group compare/add-item compare/checkout`,
  'POST /buyer/negotiations/': 'bulk-create bulk-reply reply accept cancel checkout',
  'GET /buyer/orders/{}/': 'details activities sign tracking product-review merchant-review',
  // The first five are what its `{action}` stands for.
  'POST /buyer/orders/{}/': `canceled canceling returning returned updating process-merchant-offer process arrived
    receive create-bast generate-bast closing tax-invoice product-review merchant-review payment1 payment2
    payment3 payment4 payment5 create-va2 create-va3 create-va4 create-va5`,
  'DELETE /buyer/orders/{}/': 'tax-invoice',

  'GET /seller/': 'check-other',
  'POST /seller/': 'products/{}/discussion-reply',

  'GET /apiv1/': `account/request-otp account/balance activity/download-school negotiation/customer
    negotiation/merchant merchantfollower/customer/merchant/{} customerorders/merchant merchantstorages`,
  'POST /apiv1/': `customerorder/new customerorders/{}/document customerorders/{}/document-temp
    customerorders/{}/customer compare/{}/document productreview/customerorderitem/{}/new
    merchantreview/customerorder/{}/new merchantreview/customerorder/{}/get merchantfollowers/customer
    merchantfollower/merchant/{}/new merchantnote/new merchantnote/edit/{} merchantstorages merchantstorage/new
    merchantstorage/edit/{} wallet/history wallet/withdraw`,
  'DELETE /apiv1/': 'merchantfollower/delete/{} merchantnote/delete/{} merchantstorage/delete/{}',
  'POST /apiv1/account/':
    'profile/edit upload-photo password/check email-update phone-update password-update',
  'POST /apiv1/customerorder/{}/': `customer/status cancel reject customer/payment-file-va courier time-limit
    merchant/status`,
  'POST /apiv1/negotiation/': '{}/document customer/send customer/deal merchant/send merchant/deal',
  'POST /apiv1/complain/': 'customer merchant customer/send merchant/send send customer/done',
  'GET /apiv1/region/rajaongkir/': 'province city subdistrict biaya',
  'GET /apiv1/selleraccount/': 'profile products {}/product',
  'POST /apiv1/selleraccount/': `product/new product/{}/change product/edit/{} upload-photo profile/edit name-check
    domain-check register`,
};

export const SPEC_ROUTES = Object.entries(GROUPS).flatMap(([prefix, paths]) =>
  paths.split(/\s+/).map((path) => prefix + path),
);
