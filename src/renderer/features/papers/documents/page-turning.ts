import { ScrollMode, type PDFViewer } from '../pdf-library';

/** Each font that loads makes the window lay out every page again, which stalls it when there are hundreds. */
const MOST_PAGES_IN_A_ROLL = 250;
/** About one notch of a wheel. A touchpad sends it in many small steps. */
const WHEEL_PX_PER_PAGE = 100;
const KEY_STEPS: Record<string, number> = { PageDown: 1, ArrowDown: 1, ' ': 1, PageUp: -1, ArrowUp: -1 };

/** Shows a long document one page at a time. Scrolling past a page's edge turns it. */
export function turnPagesIfLong(pdf: PDFViewer, pages: number, signal: AbortSignal): void {
  if (pages <= MOST_PAGES_IN_A_ROLL) return;
  pdf.scrollMode = ScrollMode.PAGE;
  const { container } = pdf;
  const isAtEdge = (step: number): boolean =>
    pdf.currentScaleValue === 'page-fit' ||
    (step > 0 ? container.scrollHeight - container.clientHeight - container.scrollTop : container.scrollTop) <
      1;
  function turn(step: number): void {
    if (step > 0) pdf.nextPage();
    else if (pdf.previousPage()) container.scrollTop = container.scrollHeight;
  }

  let wheeled = 0;
  container.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey || event.deltaY === 0 || !isAtEdge(event.deltaY)) return;
      event.preventDefault();
      wheeled = event.deltaY + (wheeled * event.deltaY > 0 ? wheeled : 0);
      if (Math.abs(wheeled) < WHEEL_PX_PER_PAGE) return;
      turn(wheeled);
      wheeled = 0;
    },
    { signal },
  );
  container.addEventListener(
    'keydown',
    (event) => {
      const step = KEY_STEPS[event.key];
      if (event.key === 'Home' || event.key === 'End')
        pdf.currentPageNumber = event.key === 'Home' ? 1 : pages;
      else if (step !== undefined && isAtEdge(step)) turn(step);
      else return;
      event.preventDefault();
    },
    { signal },
  );
}
