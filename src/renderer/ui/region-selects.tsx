import type { ReactNode } from 'react';
import { useRead } from '../lib/use-read';
import { ListSelect } from './list-select';

const LEVELS = ['provinceId', 'cityId', 'districtId', 'villageId'] as const;
type Level = (typeof LEVELS)[number];
type Region = Record<Level, string>;

interface RegionForm {
  values: Region;
  errors: Partial<Record<Level, ReactNode>>;
  setValues: (changes: Partial<Region> & { postalCode?: string }) => void;
  clearFieldError: (name: Level) => void;
}

/** Province, city, district and village. Changing one empties those below it. */
export function RegionSelects({ form }: { form: RegionForm }): ReactNode {
  const { values: value, errors } = form;
  const { provinceId, cityId, districtId } = value;
  const levels = [
    { label: 'Provinsi', query: useRead('regions.provinces', {}) },
    {
      label: 'Kota atau kabupaten',
      query: useRead('regions.cities', { parentId: provinceId }, { enabled: !!provinceId }),
    },
    { label: 'Kecamatan', query: useRead('regions.districts', { parentId: cityId }, { enabled: !!cityId }) },
    {
      label: 'Kelurahan atau desa',
      query: useRead('regions.villages', { parentId: districtId }, { enabled: !!districtId }),
    },
  ];
  return LEVELS.map((level, index) => {
    const props = levels[index];
    return (
      props && (
        <ListSelect
          key={level}
          {...props}
          withAsterisk
          disabled={!props.query.isEnabled}
          value={value[level]}
          error={errors[level]}
          onChange={(picked, place) => {
            form.setValues({
              ...Object.fromEntries(
                LEVELS.slice(index).map((lower) => [lower, lower === level ? picked : '']),
              ),
              ...(place?.postalCode && { postalCode: place.postalCode }),
            });
            form.clearFieldError(level);
          }}
        />
      )
    );
  });
}
