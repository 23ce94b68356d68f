import type { JobTable } from '../tasks/jobs';

export const paperJobs = {
  assetLabels: async () => (await import('./making/labels-job')).makeAssetLabels,
  bundle: async () => (await import('./making/bundle-job')).makeBundle,
  printSet: async () => (await import('./making/print-set-job')).makePrintSet,
  schoolPapers: async () => (await import('./making/school-papers-job')).makeSchoolPapers,
  cancellationLetter: async () => (await import('./making/letter-job')).makeCancellationLetter,
} satisfies JobTable;
