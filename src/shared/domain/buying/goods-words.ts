// The words in a name that do not say what kind of thing it is, and how words are compared.

/** Words that sound alike get one spelling, since schools write "clip" and "klip", or "folio" and "polio". */
export function sound(word: string): string {
  if (/\d/.test(word)) return word;
  return word
    .replace(/ph|[fv]/g, 'p')
    .replace(/ck|[cq]/g, 'k')
    .replace(/y/g, 'i')
    .replace(/(.)\1/g, '$1');
}

const JOINED: readonly [RegExp, string][] = [
  [/\bwhite[ -]?bo[a]?rd?\b/g, 'whiteboard'],
  [/\bwi[ -]fi\b/g, 'wifi'],
  [/\b(?:wireless|wireles|tanpa kabel)\b/g, 'nirkabel'],
  [/\bportable\b/g, 'portabel'],
  [/\b(?:ber|t)?(?:tangkai|gagang)\b(?! pintu)/g, 'bertangkai'],
  [/\bisi ulang\b/g, 'refill'],
  [/\bbhs\b/g, 'bahasa'],
  [/\bkls\b/g, 'kelas'],
  [/&/g, ' dan '],
];

/** ARKAS's dashes stay, and fall away when the text is cut into words. */
export function plainText(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return JOINED.reduce((result, [pattern, word]) => result.replace(pattern, word), plain);
}

/** `A4`, `P3K` and `0,5` stay whole, and `70gsm` comes apart. */
export function wordsOf(text: string): string[] {
  return plainText(text).match(/p3k|\p{L}+\d*|\d+(?:[.,]\d+)*/gu) ?? [];
}

const setOf = (words: string): ReadonlySet<string> => new Set(wordsOf(words).map(sound));

/** These may stand before the noun that says what a thing is. */
export const LEAD_INS = setOf(`
  belanja pembelian beli pengadaan biaya jasa ongkos bahan alat peralatan perlengkapan kebersihan atk kantor
  olahraga peraga set paket cairan bubuk unit promo murah grosir ready new original`);

/** These ask for nothing that a product could lack. */
export const EMPTY_WORDS = setOf(`
  dan atau untuk utk dengan dgn yang di dari per dll merk merek tipe type jenis model ukuran uk size bahan dimensi
  panjang lebar tinggi diameter kapasitas berat isi biasa standar standard umum sekolah kantor kelas siswa pelajar
  kualitas bagus baik baru murah original ori asli premium sni lengkap serbaguna cair kegiatan keperluan kebutuhan
  buah pcs pak pack rim lusin botol unit roll x`);

/** In a product's name, these make it something other than the plain thing, wherever they stand. */
export const TELLING_WORDS = setOf(`
  stand holder bracket case cover sleeve bag charger adapter sparepart mainan miniatur gantungan sewa second rusak`);

/** These help to name a kind, and still ask for something that not all of that kind have. */
export const FEATURES = setOf(`
  zipper resleting kancing holder business glossy gel balliner boxy ijuk nilon rayung nym nya nyy putar neon
  concorde linen jeruk manila blackboard pastel kasti klasik karbol kanebo keranjang`);

/** Brands that stand for a thing, such as Infocus, are among the kinds' names instead. */
export const BRANDS = setOf(`
  joyko kenko snowman faber castell staedtler pilot pentel zebra faster kangaro max deli montana butterfly artline
  greebel titi bantex gobi daimaru nachi fox uhu kiky mirage sinar dunia sidu paperone paperline natural copypaper
  epson canon brother hp fuji blueprint dataprint acer asus lenovo dell axioo advan zyrex samsung lg sony sharp
  toshiba polytron panasonic philips benq viewsonic logitech sandisk kingston seagate tplink tenda xiaomi casio
  citizen maspion miyako cosmos sekai hannochs broco eterna supreme abc alkaline energizer eveready molten mikasa
  nike adidas specs yonex yamaha chitose olympic informa lion star nagata krisbow nippon dulux avian vinilex
  lifebuoy dettol paseo nice onemed omron erlangga yudhistira gramedia`);
