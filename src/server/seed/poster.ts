import type { Work } from '../db/tables';
import { drawPoster, type Poster, type PosterFormat } from '../pictures/posters';

/** Answers the path under `/static`. */
export async function savePoster(
  { db }: Work,
  name: string,
  format: PosterFormat,
  poster: Poster,
): Promise<string> {
  const path = `posters/${name}.svg`;
  await db
    .insertInto('posters')
    .values({ path, svg: drawPoster(format, poster) })
    .execute();
  return path;
}
