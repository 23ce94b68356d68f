// What each page of a PDF draws: its runs of text and its straight lines.
import { OPS, Util, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Positions are in points from the page's top left corner, as it is shown. */
export interface Run {
  text: string;
  x: number;
  /** It lies a little above the baseline, so that it is inside the text's own cell. */
  y: number;
  width: number;
}

/** A horizontal line has `at` as its height and runs along x, and a vertical one the other way round. */
export interface Rule {
  at: number;
  from: number;
  to: number;
}

export interface Drawing {
  runs: Run[];
  horizontal: Rule[];
  vertical: Rule[];
}

type Matrix = number[];
type Glyph = number | { unicode: string; width: number } | null;

const IDENTITY = [1, 0, 0, 1, 0, 0];
const STROKES: number[] = [
  OPS.stroke,
  OPS.closeStroke,
  OPS.fillStroke,
  OPS.eoFillStroke,
  OPS.closeFillStroke,
];
/** How many numbers follow each of a path's commands: move, line, cubic curve, quadratic curve and close. */
const OPERANDS = [2, 2, 6, 4, 0];
const [MOVE, LINE, CLOSE] = [0, 1, 4];

const times = (outer: Matrix, inner: Matrix): Matrix => Util.transform(outer, inner) as Matrix;
const pointIn = (
  [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix,
  x: number,
  y: number,
): [number, number] => [a * x + c * y + e, b * x + d * y + f];

function addLines(drawing: Drawing, path: ArrayLike<number>, matrix: Matrix): void {
  let start = pointIn(matrix, 0, 0);
  let [x, y] = start;
  for (let at = 0; at < path.length;) {
    const command = path[at] ?? CLOSE;
    at += 1 + (OPERANDS[command] ?? 0);
    const next = command === CLOSE ? start : pointIn(matrix, path[at - 2] ?? 0, path[at - 1] ?? 0);
    const [toX, toY] = next;
    if (command === MOVE) start = next;
    else if (command === LINE || command === CLOSE) {
      if (Math.abs(toY - y) < 1)
        drawing.horizontal.push({ at: y, from: Math.min(x, toX), to: Math.max(x, toX) });
      else if (Math.abs(toX - x) < 1)
        drawing.vertical.push({ at: x, from: Math.min(y, toY), to: Math.max(y, toY) });
    }
    [x, y] = next;
  }
}

/** The drawing's own operations are followed, because pdf.js's text content joins the text of close cells into one. */
export async function drawingOf(page: PDFPageProxy): Promise<Drawing> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const drawing: Drawing = { runs: [], horizontal: [], vertical: [] };
  let state = { matrix: page.getViewport({ scale: 1 }).transform, fontSize: 0 };
  const saved: (typeof state)[] = [];
  let line = IDENTITY;
  let advance = 0;
  for (const [index, operation] of fnArray.entries()) {
    const args: unknown = argsArray[index];
    if (operation === OPS.save) saved.push(state);
    else if (operation === OPS.restore) state = saved.pop() ?? state;
    else if (operation === OPS.transform) state = { ...state, matrix: times(state.matrix, args as Matrix) };
    else if (operation === OPS.setFont) state = { ...state, fontSize: (args as [string, number])[1] };
    else if (operation === OPS.beginText) [line, advance] = [IDENTITY, 0];
    else if (operation === OPS.setTextMatrix) [line, advance] = [[...(args as [Float32Array])[0]], 0];
    else if (operation === OPS.moveText)
      [line, advance] = [times(line, [1, 0, 0, 1, ...(args as number[])]), 0];
    else if (operation === OPS.constructPath) {
      const [paint, [path]] = args as [number, [ArrayLike<number> | null]];
      if (path && STROKES.includes(paint)) addLines(drawing, path, state.matrix);
    } else if (operation === OPS.showText) {
      const matrix = times(state.matrix, line);
      const [x, y] = pointIn(matrix, advance, state.fontSize * 0.3);
      let text = '';
      for (const glyph of (args as [Glyph[]])[0]) {
        advance += ((typeof glyph === 'number' ? -glyph : (glyph?.width ?? 0)) * state.fontSize) / 1000;
        if (typeof glyph === 'object') text += glyph?.unicode ?? '';
      }
      drawing.runs.push({ text, x, y, width: pointIn(matrix, advance, 0)[0] - x });
    }
  }
  return drawing;
}
