import type { Servers } from '../accounts/servers';
import type { Data } from '../data/data';
import { checkWritable } from '../storage/disk';
import type { JobTransport } from '../tasks/jobs';
import { Archive } from './archive/archive';
import type { ArchiveRoot } from './archive/archive-root';
import { ItemIndex } from './archive/item-index';
import { Documents } from './documents/documents';
import { Issuing } from './issuing';
import type { PaperServices } from './opener';
import { PrintedPapers } from './print-marks';
import { SpjFiles, type Explained } from './spj-files';

interface PapersOptions extends Pick<
  Data,
  'fileCache' | 'files' | 'operations' | 'orderLists' | 'skus' | 'drafts'
> {
  servers: Servers;
  archiveRoot: ArchiveRoot;
  lentFolder: string;
  runJob: JobTransport;
  explained: Explained;
}

export interface Papers {
  papers: PaperServices;
  spj: SpjFiles;
  issuing: Issuing;
  printed: PrintedPapers;
  archiveRoot: ArchiveRoot;
  useArchiveFolder: (folder: string) => Promise<void>;
  /** For a user whose archive is gone for good. It works under a policy's lock too. */
  startArchiveAnew: () => Promise<void>;
}

export async function openPapers({ servers, archiveRoot, ...options }: PapersOptions): Promise<Papers> {
  const papers: PaperServices = {
    archive: new Archive({ root: archiveRoot, servers, clock: servers.clock }),
    items: new ItemIndex(),
    documents: new Documents(options.lentFolder),
    fileCache: options.fileCache,
    files: options.files,
    operations: options.operations,
    skus: options.skus,
    runJob: options.runJob as PaperServices['runJob'],
    isPractice: ({ serverId }) => servers.get(serverId).view.practice,
    isProduction: ({ serverId }) => servers.get(serverId).view.settings.production,
    now: ({ serverId }) => servers.now(serverId),
  };
  await papers.documents.dropLent();
  return {
    papers,
    spj: new SpjFiles(papers, options.orderLists, options.explained),
    issuing: new Issuing(papers, options.operations),
    printed: new PrintedPapers(options.drafts),
    archiveRoot,
    useArchiveFolder: (folder) => archiveRoot.choose(folder),
    async startArchiveAnew() {
      await checkWritable(archiveRoot.folder);
      papers.archive.forget();
      await archiveRoot.adopt(archiveRoot.folder);
    },
  };
}
