// What a sheet leaves open, for the user to settle once.
import { groupKey, type ImportChoices, type SheetGaps } from '@/shared/bridge/product-import';
import { pathText, type CategoryPath } from './categories';
import { categoryOfGroup } from './new-product';
import type { Step } from './plan';

export function gapsIn(
  steps: readonly Step[],
  categories: readonly CategoryPath[],
  choices: ImportChoices,
): SheetGaps {
  const grouped = Map.groupBy(
    steps.flatMap(({ group }) => group ?? []),
    groupKey,
  );
  return {
    groups: [...grouped.values()].map(({ 0: name = '', length }) => ({
      name,
      rows: length,
      categoryId: categoryOfGroup(name, { categories, showcases: [] }, choices)?.id ?? null,
    })),
    categories: (grouped.size > 0 ? categories : [])
      .filter(({ isLeaf }) => isLeaf)
      .map((path) => ({ id: path.id, name: pathText(path) })),
    weightless: steps.filter(({ isWeightless }) => isWeightless).length,
    unsettled: steps.filter(({ isUnsettled }) => isUnsettled).length,
  };
}
