export const VERDICTS = {
  ok: 'Berfungsi',
  differs: 'Berbeda',
  absent: 'Tidak tersedia',
  failed: 'Gagal',
  skipped: 'Tidak diuji',
} as const;

/** One step of "Uji koneksi". It holds no value from any answer. */
export interface Finding {
  title: string;
  verdict: keyof typeof VERDICTS;
  says: string;
  /** The route as declared, with its placeholders. */
  call?: string;
  status?: number;
  /** The answer's field names and their types. */
  shape?: unknown;
}

export interface Diagnosis {
  findings: Finding[];
  /** The report, for `documents.save`. */
  handle: string;
}
