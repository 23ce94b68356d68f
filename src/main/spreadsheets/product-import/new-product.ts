// What a new product gets where its row is silent.
import { BLANK_PRODUCT } from '@/shared/api/product-details';
import { groupKey, type ImportChoices } from '@/shared/bridge/product-import';
import { cellText } from '@/shared/sheets/cells';
import { cellOf } from '@/shared/sheets/table';
import { unitOf } from '@/shared/sheets/values';
import type { CategoryPath } from './categories';
import { FIELDS, type Edit, type Names } from './fields';
import { groupOf } from './groups';
import type { Row } from './match';
import type { Listing } from './shop';

export const NEW_LISTING: Listing = { ...BLANK_PRODUCT, status: 'available', categoryName: '' };

/** The category that the user chose for the group, or else the one that has its name. */
export function categoryOfGroup(
  group: string,
  names: Names,
  { groups }: ImportChoices,
): CategoryPath | undefined {
  const namesake = FIELDS.category.read(group, names);
  const ids = [groups[groupKey(group)]?.categoryId, namesake.ok && namesake.value?.(NEW_LISTING).categoryId];
  return ids.map((id) => names.categories.find((path) => path.isLeaf && path.id === id)).find(Boolean);
}

export function defaultsFor(row: Row, category: CategoryPath | undefined, choices: ImportChoices): Edit {
  const saysKind = cellText(cellOf(row, 'kind')) !== '';
  const stockUnit = cellText(cellOf(row, 'unit')) === '' ? unitOf(cellOf(row, 'stock')) : null;
  const weight = choices.groups[groupKey(groupOf(row) ?? '')]?.weight ?? choices.weight ?? 0;
  return (product) => ({
    ...product,
    ...(category &&
      product.categoryId === '' && { categoryId: category.id, categoryName: category.names.at(-1) }),
    unit: stockUnit ?? product.unit,
    weight: product.weight || (product.kind === 'Jasa' ? 0 : weight),
    description: product.description || product.name,
    kind: !saysKind && product.isbn !== '' ? 'Buku' : product.kind,
  });
}
