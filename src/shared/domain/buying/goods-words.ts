// The words in a name that do not say what kind of thing it is, and how words are compared.

/** Words that sound alike get one spelling, since schools write "clip" and "klip", or "folio" and "polio". */
export function sound(word: string): string {
  // Initials are spelled out, so "PC" is not "FC".
  if (word.length < 3 || /\d/.test(word)) return word;
  return word
    .replace(/ph|[fv]/g, 'p')
    .replace(/ck|[cq]/g, 'k')
    .replace(/y/g, 'i')
    .replace(/(.)\1/g, '$1');
}

const JOINED: readonly [RegExp, string][] = [
  [/\b(?:white|wait|w\.?)[ -]?bo[a]?rd?\b/g, 'whiteboard'],
  [/\bwi[ -]fi\b/g, 'wifi'],
  [/\b(?:wireless|wireles|tanpa kabel)\b/g, 'nirkabel'],
  [/\bportable\b/g, 'portabel'],
  [/\b(?:ber|t)?(?:tangkai|gagang)\b(?! pintu)/g, 'bertangkai'],
  [/\bisi ulang\b/g, 'refill'],
  [/\b(?:f|ph?)oto[ -]?[ck]op+[iy]\b/g, 'fotokopi'],
  [/\bb\b[. ]+(?=indo|ing|arab|jawa|sunda)/g, 'bahasa '],
  [/\b([2-6]) b\b/g, '$1b'],
  [/(?<=\bkipas (?:angin )?)stand\b/g, 'berdiri'],
  [/\b([af])[ -]([345])\b(?![.,]\d)/g, '$1$2'],
  [/\b(?:tidak|tdk|bukan) (?=perman)/g, 'non '],
  [/\bolah raga\b/g, 'olahraga'],
  [/\bp\.c\b/g, 'pc'],
  // Anywhere else, "bk" is black ink.
  [/^bk\b/, 'buku'],
  [/[&+]/g, ' dan '],
];

/** Each word, followed by its abbreviations and by the spellings that are too far off to be found as slips. */
const SPELLINGS = `
  bahasa bhs, kelas kls, kertas krts kts, tempat tmpt tpt, papan ppn, plastik plstk, buku bku,
  hitam htm, putih pth, merah mrh, besar bsr, kecil kcl, sedang sdg, warna wrn, lantai lnt,
  perpustakaan perpus, pendidikan pend, matematika mtk, indonesia indo, pensil pinsil potlot, spidol sepidol,
  amplop emplop, ijuk injuk duk, penghapus hapusan penghps busek, tinta mangsi, lemari almari, voli volley,
  servis service serpis, bergaris garis, stapler stepler setepler, staples steples setaples, sabun sbn,
  sapu penyapu, gunting guntingan, pingpong pimpong, nirkabel werles warles, stempel stampel setempel`;

const SPELLED = new Map(
  SPELLINGS.split(',').flatMap((group) => {
    const [word = '', ...others] = group.trim().split(' ');
    return others.map((other) => [other, word] as const);
  }),
);

/** ARKAS's dashes stay, and fall away when the text is cut into words. */
export function plainText(text: string): string {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\p{L}+/gu, (word) => SPELLED.get(word) ?? word);
  return JOINED.reduce((result, [pattern, word]) => result.replace(pattern, word), plain);
}

/** `A4`, `P3K` and `0,5` stay whole, and `70gsm` comes apart. */
export function wordsOf(text: string): string[] {
  return plainText(text).match(/p3k|\p{L}+\d*|\d+(?:[.,]\d+)*/gu) ?? [];
}

const MAX_REMEMBERED = 5000;

/** A product's name is read again after each search and for each line that finds it. */
export function remembering<Value>(): (key: string, compute: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, compute) => {
    const value = known.get(key) ?? compute();
    if (known.size >= MAX_REMEMBERED) known.clear();
    known.set(key, value);
    return value;
  };
}

const setOf = (words: string): ReadonlySet<string> => new Set(wordsOf(words).map(sound));

/** These may stand before the noun that says what a thing is. */
export const LEAD_INS = setOf(`
  belanja pembelian pemb beli pengadaan biaya jasa ongkos bahan alat peralatan perlengkapan kebersihan atk kantor
  olahraga peraga set paket cairan bubuk unit promo murah grosir ready new original refill nirkabel portabel
  tulis multimedia digital elektronik sarana media`);

/** These ask for nothing that a product could lack. */
export const EMPTY_WORDS = setOf(`
  dan atau untuk utk dengan dgn yang di dari per dll merk merek tipe type jenis model ukuran uk size bahan dimensi
  panjang lebar tinggi diameter kapasitas berat isi biasa standar standard umum sekolah kantor kelas siswa pelajar
  kualitas bagus baik baru murah original ori asli premium sni lengkap serbaguna cair kegiatan keperluan kebutuhan
  kurikulum merdeka revisi edisi bos bosp buah pcs pak pack rim lusin botol unit roll x`);

/** In a product's name, these make it something other than the plain thing, wherever they stand. */
export const TELLING_WORDS = setOf(`
  stand holder bracket case cover sleeve bag charger adapter sparepart mainan miniatur gantungan sewa second rusak`);

/** Right after a noun, these make it another thing altogether, as in "lem tikus" and "laptop stand". */
export const FOREIGN_WORDS = setOf(`
  bedah alis bibir rambut kuku wajah tikus lalat burung ikan motor mobil sepeda ban oven las
  stand bracket case sleeve charger adapter sparepart processor prosesor cpu`);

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
  lifebuoy dettol paseo nice onemed omron gunindo proteam modena advance alba napolly soklin mitsubishi maped bazic bigboss erlangga yudhistira gramedia`);
