// What only the shop's own routes show, in the most awkward form that the API reference allows.
type Row = Record<string, unknown>;

export function createSellerData(school: Row) {
  return {
    /** Regions come as bare ids, and some numbers of documents as integers. */
    shopDetails: {
      slug: 'toko-uji',
      status: 'active',
      verified_at: '2026-01-05T02:00:00.000000Z',
      type: 'regular',
      address: 'Jl. Niaga Uji 7',
      province_id: 99,
      city_id: '9901',
      district_id: 990101,
      village_id: 9901012001,
      postal_code: 99123,
      latitude: '-7.0',
      longitude: '110.0',
      slogan: null,
      banners: { 1: 'spanduk.png' },
      rating: '4.50',
      couriers: 'jne:pos:',
      is_umkm: 1,
      business_category: 'kecil',
      seller_type: 'company',
      email: 'toko@uji.test',
      phone: '081200000007',
      branch: [],
      documents: {
        npwp: { no: '000000007999000', image: 'npwp.png' },
        ktp: { no: 3300000000000007, image: 'ktp.png' },
        siup: [],
        pkp: null,
      },
      bank_account: { name: 'Penjual Uji', no: 7700123, bank: 'Bank Uji', branch: null },
      sosmed: [],
      signature: { name: 'Penjual Uji', position: 'Direktur' },
    } as Row,
    storages: [{ id: '21', merchant_id: 7, name: 'Kertas', created_by: null }] as Row[],
    discussions: [
      {
        id: 41,
        product_id: '11',
        message: 'Ada ukuran F4?',
        school,
        created_at: '2026-11-10 08:00:00',
        merchant_discuss_replies: null,
      },
    ] as Row[],
    negotiations: [
      {
        id: '51',
        initial_price: '57720.00',
        nego_price: '55000.00',
        nego_qty: '20',
        product_id: 11,
        product: { id: 11, name: 'Kertas HVS Uji A4', price: '50000.00', image: null },
        school,
        status_nego: 'active',
        status_response: 'waiting_seller',
        updated_at: '2026-11-10 09:00:00',
        negotiation_history: [
          { customer_price: '55000.00', customer_message: 'Bisa kurang?', merchant_price: 0 },
        ],
      },
    ] as Row[],
    /** The school and the date are on the comparison, and an item only names its product. */
    compareGroups: [
      {
        id: 61,
        merchant_id: 7,
        compare: { id: 6, school, funding_source: [], is_used: 0, created_at: '2026-11-10 10:00:00' },
        compare_items: [
          {
            id: 611,
            product_id: 11,
            product_name: 'Kertas HVS Uji A4',
            product_image: null,
            quantity: '1000',
            price: '52000.00',
            total_price: '52000000.00',
            tax_price: '5720000.00',
            shipping: [],
          },
        ],
        courier: [],
        courier_name: 'Kurir Toko',
        shipping_cost: '0.00',
        time_limit: null,
        status: 0,
        total_price: '52000000.00',
        tax_price: '5720000.00',
      },
    ] as Row[],
  };
}
