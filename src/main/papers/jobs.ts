import { pdfMakeLoaded } from '@/pdf/render';
import type { JobTable } from '../tasks/jobs';

export const paperJobs = {
  assetLabels: async () => (await import('./making/labels-job')).makeAssetLabels,
  async bundle() {
    const [{ makeBundle }] = await Promise.all([import('./making/bundle-job'), pdfMakeLoaded()]);
    return makeBundle;
  },
  parcelLabels: async () => (await import('./making/parcel-labels-job')).makeParcelLabels,
  printSet: async () => (await import('./making/print-set-job')).makePrintSet,
  schoolPapers: async () => (await import('./making/school-papers-job')).makeSchoolPapers,
  cancellationLetter: async () => (await import('./making/letter-job')).makeCancellationLetter,
} satisfies JobTable;
