import { FILE_RULES, type FilePurpose } from '@/shared/domain/file-rules';
import type { Finding, SourceKind } from './identify';
import { CAUSES, MAX_PAGES } from './limits';

export interface Source {
  file: File;
  kind: SourceKind;
}

export type Remedy = 'shrink' | 'toJpeg' | 'toPdf' | 'join' | 'shrinkScan';

export interface Offer {
  remedy: Remedy;
  sources: Source[];
}

export interface Problem {
  file: File;
  message: string;
}

export interface Triage {
  /** Fit to send as they are. */
  ready: File[];
  problems: Problem[];
  offers: Offer[];
}

export interface Inspected {
  file: File;
  finding: Finding;
}

export const NO_ROOM = 'Jumlah file sudah mencapai batas.';
const ONLY_ONE = 'Hanya satu file yang dapat dikirim. Pilih satu PDF, atau beberapa foto untuk digabung.';

const both = (rule: string, cause: string): string => `${rule}${rule.endsWith('!') ? '' : '.'} ${cause}`;

/** Null for a file that can go as it is. */
function objection(
  { file, finding }: Inspected,
  purpose: FilePurpose,
): { message: string; remedy?: Remedy } | null {
  const rule = FILE_RULES[purpose];
  if (finding.kind === null) {
    return { message: finding.breaks ? both(rule[finding.breaks], finding.cause) : finding.cause };
  }
  const { kind, pages = 1 } = finding;
  if (!rule.kinds.some((allowed) => allowed === kind)) {
    if (kind === 'pdf') return { message: both(rule.wrongKind, 'Isinya adalah PDF.') };
    return {
      message: both(rule.wrongKind, `Isinya adalah gambar ${kind.toUpperCase()}.`),
      remedy: rule.kinds.includes('jpeg') ? 'toJpeg' : 'toPdf',
    };
  }
  if (file.size <= rule.maxBytes) return null;
  if (pages > MAX_PAGES) return { message: both(rule.tooLarge, CAUSES.tooManyPages) };
  return { message: rule.tooLarge, remedy: kind === 'pdf' ? 'shrinkScan' : 'shrink' };
}

/** Several files where one is wanted. None is taken, since any choice among them would lose a page. */
function severalForOne(picked: readonly Inspected[], purpose: FilePurpose): Triage {
  const pictures = picked.flatMap(({ file, finding: { kind } }) =>
    kind === null || kind === 'pdf' ? [] : [{ file, kind }],
  );
  const joinable = pictures.length > 1 && pictures.length <= MAX_PAGES;
  const problems = picked.flatMap((each): Problem[] => {
    const { file, finding } = each;
    if (finding.kind === null) return [{ file, message: objection(each, purpose)?.message ?? ONLY_ONE }];
    if (finding.kind === 'pdf' || pictures.length === 1) return [{ file, message: ONLY_ONE }];
    return file === pictures[MAX_PAGES]?.file ? [{ file, message: CAUSES.tooManyPages }] : [];
  });
  // Cameras and scanners number their files, while a drag starts with whichever one was grabbed.
  const sources = pictures.toSorted((a, b) =>
    a.file.name.localeCompare(b.file.name, 'id', { numeric: true }),
  );
  return { ready: [], problems, offers: joinable ? [{ remedy: 'join', sources }] : [] };
}

/** Decides what happens to each file brought to a field with room for this many more. */
export function triage(picked: readonly Inspected[], purpose: FilePurpose, room: number): Triage {
  if (room === 1 && picked.length > 1 && FILE_RULES[purpose].kinds.includes('pdf')) {
    return severalForOne(picked, purpose);
  }
  const result: Triage = { ready: [], problems: [], offers: [] };
  let left = room;
  for (const each of picked) {
    const { file, finding } = each;
    const fault = objection(each, purpose);
    if (fault && !fault.remedy) result.problems.push({ file, message: fault.message });
    else if (left-- <= 0) result.problems.push({ file, message: NO_ROOM });
    else if (fault?.remedy && finding.kind) {
      result.problems.push({ file, message: fault.message });
      const source = { file, kind: finding.kind };
      const offer = result.offers.find(({ remedy }) => remedy === fault.remedy);
      if (offer) offer.sources.push(source);
      else result.offers.push({ remedy: fault.remedy, sources: [source] });
    } else result.ready.push(file);
  }
  return result;
}
