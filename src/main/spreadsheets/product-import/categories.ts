import { catalogue } from '@/shared/api/catalogue';
import type { Caller } from '../../accounts/accounts';
import { readEach } from '../../data/reads/read-many';
import type { Task } from '../../tasks/tasks';

/** Each category costs a request, and a backend's tree can be vast. */
const MAX_ASKED = 2000;

export interface CategoryPath {
  id: string;
  /** The names run from the root category down. */
  names: string[];
  isLeaf: boolean;
}

export const pathText = ({ names }: CategoryPath): string => names.join(' > ');

export async function readCategories(
  { client }: Caller,
  task: Task,
): Promise<{ paths: CategoryPath[]; isWhole: boolean }> {
  const paths = new Map<string, CategoryPath>();
  let level = (await client.read(catalogue.categories, {})).map(({ id, name }) => ({ id, names: [name] }));
  let isWhole = true;
  while (level.length > 0) {
    const asked = level.slice(0, MAX_ASKED - paths.size);
    const children = await readEach(
      'Membaca kategori',
      asked,
      ({ id }) => client.read(catalogue.categories, { parent: id }),
      task,
    );
    isWhole &&= asked.length === level.length && !children.includes(null);
    asked.forEach((path, index) => paths.set(path.id, { ...path, isLeaf: !children[index]?.length }));
    level = asked
      .flatMap(({ names }, index) =>
        (children[index] ?? []).map(({ id, name }) => ({ id, names: [...names, name] })),
      )
      .filter(({ id }) => !paths.has(id));
  }
  return { paths: [...paths.values()], isWhole };
}
