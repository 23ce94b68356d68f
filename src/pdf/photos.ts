import type { Content } from 'pdfmake/interfaces';
import { columnWidth, sideBySide } from './blocks';
import { isWholeImage } from './image-check';
import { heading, oneLine, smallPrint } from './page';

const PER_ROW = 2;
const PHOTO_HEIGHT = 190;

export interface Photo {
  name: string;
  bytes: Uint8Array;
}

function captioned({ name, bytes }: Photo, index: number): Content[] {
  const picture: Content = isWholeImage(bytes)
    ? {
        image: `data:image;base64,${Buffer.from(bytes).toString('base64')}`,
        fit: [columnWidth(PER_ROW), PHOTO_HEIGHT],
      }
    : { text: 'Foto ini tidak dapat ditampilkan karena berkasnya rusak atau terlalu besar.', italics: true };
  return [picture, smallPrint(`Foto ${index + 1}: ${oneLine(name)}`)];
}

/** Numbered photos under a heading. A damaged one is named in its place. */
export function photoAnnex(title: string, photos: readonly Photo[]): Content[] {
  const cells = photos.map(captioned);
  return Array.from({ length: Math.ceil(cells.length / PER_ROW) }, (_, row): Content => {
    const pictures = sideBySide(cells.slice(row * PER_ROW, (row + 1) * PER_ROW), columnWidth(PER_ROW));
    return { unbreakable: true, marginTop: 10, stack: row === 0 ? [heading(title), pictures] : [pictures] };
  });
}
