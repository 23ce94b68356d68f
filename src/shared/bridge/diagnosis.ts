import { channel, ofServer, task } from './pieces';
import type { ServerSettings } from './server-settings';

export const VERDICTS = {
  ok: 'Berfungsi',
  differs: 'Berbeda',
  absent: 'Tidak tersedia',
  failed: 'Gagal',
  skipped: 'Tidak diuji',
} as const;

type Proposal = Partial<Pick<ServerSettings, 'documentNames' | 'sellerRoutes'>>;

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
  /** The settings with which this step worked, where the present ones did not. */
  proposal?: Proposal;
}

export interface Diagnosis {
  findings: Finding[];
  /** The report, for `documents.save`. */
  handle: string;
}

export const diagnosisChannels = {
  'servers.test': channel(ofServer.extend(task.shape)).answers<Diagnosis | null>(),
};

export function withProposals(settings: ServerSettings, findings: readonly Finding[]): ServerSettings {
  return findings.reduce(
    (before, { proposal }) => ({
      ...before,
      ...proposal,
      documentNames: { ...before.documentNames, ...proposal?.documentNames },
    }),
    settings,
  );
}
