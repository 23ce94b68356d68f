// Fictional records, each in the most awkward form that the API reference allows.
import { createSellerData } from './seller-data';

export type Row = Record<string, unknown>;

export interface Upload {
  name: string;
  type: string;
  bytes: Buffer;
}

/** What a checkout leaves behind for the mapping page, which makes the order. */
export interface Checkout {
  token: string;
  purchase_status: 'ready' | 'nego';
  time_limit: unknown;
  note: unknown;
  compare_id: unknown;
}

export const BUYER_CODE = 'kode-uji';
export const EMAIL_TOKEN = 'token-uji';
export const SELLER = { email: 'toko@uji.test', password: 'rahasia' };

const school = {
  id: '0A1B2C3D-0000-4000-8000-000000000001',
  name: 'SMP Uji Coba 1',
  taxed: 1,
  address: [],
  person: null,
  funding_sources: [
    {
      sumber_dana_id: '0A1B2C3D-0000-4000-8000-0000000000F1',
      sumber_dana: 'BOS Reguler',
      tahun_sumber_dana: '2026',
      kode_sumber_dana: 'BOSREG',
    },
  ],
  details: {
    npsn: 'P9990001',
    npwp: '00.000.000.1-999.000',
    status: 'Negeri',
    zona: 2,
    kd_prov: 990000,
    alamat: 'Jl. Percobaan 1',
    desa: 'Sukauji',
    kec: 'Kec. Contoh',
    kab: 'Kab. Rekaan',
    prov: null,
    nama_kepsek: 'Kepala Sekolah Uji',
    nip_kepsek: '197001012000012001',
  },
};

const shop = { id: 7, name: 'Toko <b>Uji</b> & Rekan', image: null };
const otherShop = { id: '8', name: 'CV Coba Jaya', image: '' };

export const OWN_COURIER = { service: 'TOKO', name: 'Kurir Toko', etd: '1', cost: [{ value: '15000' }] };

function products(): Row[] {
  const common = { merchant_id: 7, merchant_name: shop.name, kind: 'Non Buku', dimension: [], images: null };
  return [
    {
      ...common,
      id: 11,
      name: 'Kertas HVS Uji A4',
      slug: 'kertas-hvs-uji-a4',
      price: '50000.00',
      price_zone_1: '0.00',
      price_zone_2: '52000.00',
      price_zone_5: null,
      wholesales: { 1: { quantity: '10', price: '48000.00' } },
      taxed: 1,
      qty_available: '40',
      min_order: null,
      is_umkm: '1',
      rating: '4.50',
      product_category_id: 1,
    },
    { ...common, id: '12', name: 'Buku Uji Kelas 7', price: 30000, taxed: 0, product_category_id: '2' },
    { ...common, id: 13, name: 'Spidol Tanpa Harga', price: null, wholesales: null, product_category_id: 1 },
  ];
}

function paper(id: number, quantity: number, bast: unknown): Row {
  return {
    id,
    product_id: 11,
    product_name: 'Kertas HVS Uji A4',
    product_image: null,
    quantity: String(quantity),
    price: '50000.00',
    total_price: `${quantity * 50000}.00`,
    tax_price: `${quantity * 5500}.00`,
    negotiation_id: null,
    bast,
  };
}

function orders(): Row[] {
  const common = {
    school_id: school.id,
    school,
    insurance_cost: '0.00',
    handling_fee: null,
    funding_source: 'BOSREG',
    funding_source_ws: [],
    courier_detail: [],
    payment_method_id: null,
    payments: [],
    details: [],
  };
  return [
    {
      ...common,
      id: 101,
      order_no: 'UJI-0001',
      order_date: '2026-11-08T17:00:00.000000Z',
      purchase_status: 'delivery',
      merchant: shop,
      total_price: '150000.00',
      tax_price: '16500.00',
      shipping_cost: 20000,
      time_limit: '14',
      courier_detail: { name: 'Kurir Uji', etd: '2-3', cost: '20000', address: null },
      courier_receipt: 990001,
      customer_order_items: [paper(1001, 3, [])],
    },
    {
      ...common,
      id: 102,
      order_no: 'UJI-0002',
      order_date: '2026-11-07 00:30:00',
      purchase_status: 'on_hold_audit',
      merchant: null,
      total_price: null,
      tax_price: null,
      shipping_cost: null,
      customer_order_items: null,
    },
    { order_no: null, purchase_status: [], total_price: 'n/a' },
    {
      ...common,
      id: 103,
      order_no: 'UJI-0003',
      order_date: '2026-11-02',
      purchase_status: 'bast_generated',
      merchant: otherShop,
      total_price: '135000.00',
      tax_price: '14850.00',
      shipping_cost: '10000.00',
      bill: 111500,
      payment_method_id: 2,
      payments: { pm2: { va: '8800123456', amount: 111500, expired: '2036-11-30 23:59:00', paid: 0 } },
      details: {
        documentDate: '2026-11-06',
        signName: 'Kepala Sekolah Uji',
        signPosition: 'Kepala Sekolah',
        totalPrice: 90000,
        taxPrice: 9900,
        lateCharge: '900',
        images: null,
      },
      customer_order_items: [
        {
          ...paper(1003, 3, { quantity: '2', totalPrice: 90000, taxPrice: 9900 }),
          price: '45000.00',
          total_price: '135000.00',
          tax_price: '14850.00',
        },
      ],
    },
    {
      ...common,
      id: '104',
      order_no: 'UJI-0004',
      order_date: null,
      created_at: '2026-11-01 08:00:00',
      purchase_status: 'ready',
      merchant: shop,
      total_price: 50000,
      tax_price: 5500,
      shipping_cost: '0.00',
      courier_detail: { name: OWN_COURIER.name, etd: null, cost: 0, address: null },
      customer_order_items: { 2: paper(1004, 1, null) },
    },
  ];
}

/** A fresh copy for each backend, which its routes then change. */
export function createData() {
  return {
    buyer: {
      id: 501,
      name: 'Kepala Sekolah Uji',
      details: { nama: 'Kepala Sekolah Uji', peran: 'Kepala Sekolah', sekolah_id: school.id },
      school_id: school.id,
      school: structuredClone(school),
    },
    sellerUser: { id: 601, name: 'Penjual Uji', email: SELLER.email },
    shop,
    ...createSellerData(school),
    otherShops: [
      {
        ...otherShop,
        slug: 'cv-coba-jaya',
        type: 1,
        enabled: true,
        suspend: false,
        verified_at: null,
        status: 'unverified',
        couriers: 'jne',
        documents: null,
      },
    ] as Row[],
    followedShops: [] as Row[],
    paymentMethods: [{ id: '2', name: 'Virtual Account Uji', image: null, info: [] }] as Row[],
    couriers: [
      { service: 'REG', name: 'Kurir Uji', etd: '2-3', cost: [{ value: '20000' }] },
      OWN_COURIER,
      { service: 'TRS', name: 'TRANSAKA', etd: '3-5', cost: [{ value: '25000' }] },
    ] as Row[],
    categories: [
      { id: 1, name: 'Alat Tulis', parent_id: null, image: null },
      { id: '2', name: 'Buku', parent_id: null, image: '' },
    ] as Row[],
    products: products(),
    /** Product id to quantity. */
    cart: new Map([['11', 2]]),
    /** The ids of the products in the cart that are not ticked. */
    unselected: new Set<string>(),
    /** By product id. */
    cartNegotiations: new Map<string, Row>(),
    cartChoices: { quoted: false, mapped: false, shipping: null as Row | null, funding: null as Row | null },
    checkout: null as Checkout | null,
    /** Whether a checkout answers with its mapping page's address, as another operator's server does. */
    checkoutGivesAddress: false,
    orders: orders(),
    productReviews: [] as Row[],
    shopReviews: [] as Row[],
    /** By the name that the upload answered with. */
    uploads: new Map<string, Upload>(),
    complaints: [] as Row[],
    activities: [
      {
        id: 1,
        subject_id: 101,
        description: 'Pesanan dibuat',
        properties: { user: { name: 'Kepala Sekolah Uji' } },
        created_at: '2026-11-09 00:00:00',
      },
      { id: 2, subject_id: 101, description: 'Pesanan dikirim', properties: [], created_at: null },
    ] as Row[],
    notifications: [
      {
        id: '5f0c1d9e-0000-4000-8000-000000000001',
        data: { title: 'Pesanan dikirim', message: 'UJI-0001 sedang dikirim.', order_id: 101 },
        read_at: null,
        created_at: '2026-11-10T03:00:00.000000Z',
      },
      { id: '5f0c1d9e-0000-4000-8000-000000000002', data: [], read_at: '2026-11-03 09:00:00' },
    ] as Row[],
  };
}

export type Data = ReturnType<typeof createData>;

/** A list may be an object with numeric keys, as PHP sends a filtered array. */
export const rowsOf = (list: unknown): Row[] => Object.values(list ?? {}) as Row[];

export const nextId = (rows: Row[]): number => Math.max(0, ...rows.map((row) => Number(row.id) || 0)) + 1;

export const sum = (rows: Row[], field: string): number =>
  rows.reduce((total, row) => total + Number(row[field]), 0);

/** The present, as Laravel writes a timestamp. */
export const now = (): string => new Date().toISOString().replace(/\.\d+Z$/, '.000000Z');

export function findRow(rows: Row[], id: unknown): Row | undefined {
  return rows.find((row) => row.id !== undefined && String(row.id) === String(id));
}
