// Indonesia's administrative regions, from idn-area-data (ODbL). An id is the official code without its dots.

// Imported as text so that the bundle carries it, and only when asked for: the villages alone are 2.8 MB.
const SOURCES = {
  provinces: () => import('idn-area-data/data/provinces.csv?raw'),
  cities: () => import('idn-area-data/data/regencies.csv?raw'),
  districts: () => import('idn-area-data/data/districts.csv?raw'),
  villages: () => import('idn-area-data/data/villages.csv?raw'),
};
export type Level = keyof typeof SOURCES;

export interface Region {
  id: string;
  name: string;
}

/** The data has provinces and cities in capitals, under their longest names. */
function everydayName(official: string): string {
  return official
    .toLowerCase()
    .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
    .replace('Dki ', 'DKI ')
    .replace('Daerah Istimewa ', 'DI ')
    .replace('Kota Administrasi ', '');
}

/** By name. Provinces have no parent, and an unknown parent has no regions. */
export async function regionsIn(level: Level, parentId = ''): Promise<Region[]> {
  if (!/^(\d\d){0,3}$/.test(parentId)) return [];
  const parent = parentId && `${parentId.replace(/(\d\d)(?=\d)/g, '$1\\.')},`;
  const rows = (await SOURCES[level]()).default.matchAll(
    new RegExp(`^([\\d.]+),${parent}([^,\\r\\n]+)$`, 'gm'),
  );
  const inCapitals = level === 'provinces' || level === 'cities';
  return Array.from(rows, ([, code = '', name = '']) => ({
    id: code.replaceAll('.', ''),
    name: inCapitals ? everydayName(name) : name,
  })).sort((a, b) => a.name.localeCompare(b.name));
}

export async function regionIn(level: Level, parentId: string, id: string): Promise<Region | undefined> {
  return (await regionsIn(level, parentId)).find((region) => region.id === id);
}
