// Whether goods last, and so belong on a capital account, or are used up. Both lists name kinds of the vocabulary.
import { readGoods } from '../buying/goods-reading';

const kinds = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s*,\s*/));

export const DURABLE = kinds(`
  laptop, chromebook, komputer, tablet, monitor, printer, scanner, mesin fotokopi, mesin laminating, mesin jilid,
  penghancur kertas, proyektor, layar proyektor, papan interaktif, televisi, speaker, amplifier, mixer, kamera, cctv,
  ups, mesin absensi, kipas angin, ac, dispenser, kulkas, genset, pompa air, mesin potong rumput, meja, kursi,
  meja dan kursi, lemari, filing cabinet, loker, brankas, rak, papan tulis, podium, mikroskop, ayunan, perosotan
`);

export const CONSUMABLE = kinds(`
  kertas, amplop, meterai, pulpen, pensil, spidol, tinta, toner, cartridge, pita printer, penghapus, lem, map,
  isi staples, sapu, sabun, tisu, baterai, lampu, cat, semen, pasir, paku, nasi, snack, air mineral
`);

/** Null for goods that are neither for certain, and for any line that the vocabulary is unsure of. */
export function durabilityOf(text: string): 'durable' | 'consumable' | null {
  const { kind, isRespelled, foreign } = readGoods(text);
  const [name = ''] = (kind?.parent ?? kind)?.names ?? [];
  // ARKAS files a cable under "Bahan Komputer", which is no computer.
  if (isRespelled || foreign !== null || /^(bahan|perlengkapan|peralatan|alat)\b/i.test(text)) return null;
  return DURABLE.has(name) ? 'durable' : CONSUMABLE.has(name) ? 'consumable' : null;
}
