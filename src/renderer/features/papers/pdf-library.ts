// The viewer module takes the library from a global, so the library has to be imported first.
import {
  getDocument,
  GlobalWorkerOptions,
  type PDFDocumentLoadingTask,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import {
  EventBus,
  FindState,
  PDFFindController,
  PDFLinkService,
  PDFViewer,
  ScrollMode,
} from 'pdfjs-dist/legacy/web/pdf_viewer.mjs';
import 'pdfjs-dist/legacy/web/pdf_viewer.css';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { PDF_DATA } from '../../lib/files/pdf-data';

/** Drawn, though not as forms to fill in: an e-meterai or an electronic signature is an annotation. */
const ANNOTATIONS_DRAWN = 1;
const EDITOR_OFF = -1;

export function loadPdf(bytes: Uint8Array): PDFDocumentLoadingTask {
  GlobalWorkerOptions.workerSrc = workerUrl;
  return getDocument({
    // A copy, since pdf.js empties the buffer it is given.
    data: bytes.slice(),
    ...PDF_DATA,
  });
}

/** Pages and selectable text, with nothing in the document that can be clicked or run. */
export function createViewer(container: HTMLDivElement, abortSignal: AbortSignal): PDFViewer {
  const eventBus = new EventBus();
  const linkService = new PDFLinkService({ eventBus });
  eventBus.on('annotationlayerrendered', () => {
    for (const layer of container.querySelectorAll<HTMLElement>('.annotationLayer')) layer.inert = true;
  });
  const options = {
    container,
    abortSignal,
    eventBus,
    linkService,
    findController: new PDFFindController({ eventBus, linkService }),
    annotationMode: ANNOTATIONS_DRAWN,
    enableAutoLinking: false,
    annotationEditorMode: EDITOR_OFF,
  };
  const viewer = new PDFViewer(options);
  linkService.setViewer(viewer);
  return viewer;
}

export { FindState, ScrollMode, type PDFViewer };
