import { Button, Fieldset, Group, Radio, SimpleGrid, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { problemOf } from '@/renderer/lib/bridge';
import { useActiveId } from '@/renderer/lib/session';
import { readNow, useRead } from '@/renderer/lib/use-read';
import { CountInput } from '@/renderer/ui/count-input';
import { ListSelect } from '@/renderer/ui/list-select';
import type { Order } from '@/shared/api/shapes/order';
import type { OwnShop } from '@/shared/api/shapes/own-shop';
import { PLACES_MISSING, type Rate } from '@/shared/api/shipping';
import { formatRupiah } from '@/shared/domain/money';
import { formatEtd, pricedVia } from '@/shared/domain/orders/couriers';

const DEFAULT_WEIGHT_GRAMS = 1000;

interface Place {
  provinceId: string;
  cityId: string;
  subdistrictId: string;
}

function placeOf(
  party: { provinceId: string | null; cityId: string | null; ongkirId: string | null } | null,
): Place {
  return {
    provinceId: party?.provinceId ?? '',
    cityId: party?.cityId ?? '',
    subdistrictId: party?.ongkirId ?? '',
  };
}

interface PlaceFieldsProps {
  legend: string;
  place: Place;
  onChange: (place: Place) => void;
}

function PlaceFields({ legend, place, onChange }: PlaceFieldsProps): ReactNode {
  const { provinceId, cityId, subdistrictId } = place;
  const provinces = useRead('shipping.provinces', {});
  const cities = useRead('shipping.cities', { provinceId }, { enabled: provinceId !== '' });
  const subdistricts = useRead('shipping.subdistricts', { cityId }, { enabled: cityId !== '' });
  return (
    <Fieldset legend={legend} p="xs">
      <Stack gap={4}>
        <ListSelect
          size="xs"
          label="Provinsi"
          query={provinces}
          value={provinceId}
          onChange={(id) => onChange({ provinceId: id, cityId: '', subdistrictId: '' })}
        />
        <ListSelect
          size="xs"
          label="Kota"
          query={cities}
          disabled={!provinceId}
          value={cityId}
          onChange={(id) => onChange({ provinceId, cityId: id, subdistrictId: '' })}
        />
        <ListSelect
          size="xs"
          label="Kecamatan"
          query={subdistricts}
          disabled={!cityId}
          value={subdistrictId}
          onChange={(id) => onChange({ ...place, subdistrictId: id })}
        />
      </Stack>
    </Fieldset>
  );
}

interface CalculatorProps {
  order: Order;
  shop: OwnShop | null;
  courier: string;
  onPick: (rate: Rate) => void;
}

export function ShippingCalculator({ order, shop, courier, onPick }: CalculatorProps): ReactNode {
  const accountId = useActiveId();
  const [parcel, setParcel] = useState({
    origin: placeOf(shop),
    destination: placeOf(order.destination ?? order.school),
    weight: String(order.totalWeight || DEFAULT_WEIGHT_GRAMS),
  });
  const question = JSON.stringify([parcel, courier]);
  const [answer, setAnswer] = useState<{ question: string; rates: Rate[]; problem?: string } | null>(null);
  const [busy, setBusy] = useState(false);

  async function ratesNow(): Promise<{ rates: Rate[]; problem?: string }> {
    const [origin, destination] = [parcel.origin.subdistrictId, parcel.destination.subdistrictId];
    if (!origin || !destination) return { rates: [], problem: PLACES_MISSING };
    if (!courier) return { rates: [], problem: 'Pilih kurir dahulu' };
    const via = pricedVia(courier);
    const all = await readNow(accountId, 'shipping.rates', {
      origin,
      destination,
      weight: Number(parcel.weight),
      courier: via.courier,
    });
    const rates = all.filter(({ service }) => via.service === undefined || service === via.service);
    return rates.length > 0 ? { rates } : { rates, problem: 'Kurir ini tidak melayani rute tersebut.' };
  }

  async function calculate(): Promise<void> {
    setBusy(true);
    setAnswer({
      question,
      ...(await ratesNow().catch((error: unknown) => ({ rates: [], problem: problemOf(error) }))),
    });
    setBusy(false);
  }

  // Rates for another parcel or courier are no longer on offer.
  const { rates = [], problem } = answer?.question === question ? answer : {};
  return (
    <Stack gap="xs">
      <SimpleGrid cols={2} spacing="xs">
        <PlaceFields
          legend="Asal"
          place={parcel.origin}
          onChange={(origin) => setParcel({ ...parcel, origin })}
        />
        <PlaceFields
          legend="Tujuan"
          place={parcel.destination}
          onChange={(destination) => setParcel({ ...parcel, destination })}
        />
      </SimpleGrid>
      <Group align="flex-end" gap="xs">
        <CountInput
          size="xs"
          label="Berat kiriman (gram)"
          value={parcel.weight}
          onChange={(weight) => setParcel({ ...parcel, weight })}
        />
        <Button size="xs" variant="default" loading={busy} onClick={() => void calculate()}>
          Hitung
        </Button>
      </Group>
      {problem && (
        <Text role="alert" c="red">
          {problem}
        </Text>
      )}
      {rates.length > 0 && (
        <Radio.Group
          label="Layanan"
          onChange={(picked) =>
            rates
              .filter(({ service }) => service === picked)
              .slice(0, 1)
              .forEach(onPick)
          }
        >
          <Stack gap={6} mt={4}>
            {rates.map(({ service, cost, etd, note }) => (
              <Radio
                key={service}
                value={service}
                label={[service, formatRupiah(cost), etd && formatEtd(etd).toLowerCase(), note]
                  .filter(Boolean)
                  .join(' · ')}
              />
            ))}
          </Stack>
        </Radio.Group>
      )}
    </Stack>
  );
}
