import { fromJson } from '../db/json';
import type { Row } from '../db/tables';
import { fundingSources } from './funding';

export function schoolWire(school: Row<'schools'>): object {
  const { street, village, district, city, province, provinceId } = fromJson(school.address);
  return {
    id: school.id,
    name: school.name,
    npsn: school.npsn,
    npwp: school.npwp,
    status: school.status,
    zone: school.zone,
    taxed: school.taxed,
    province_id: provinceId,
    address: { alamat: street, desa: village, kec: district, kab: city, prov: province },
    person: { nama_kepsek: school.principal_name, nip_kepsek: school.principal_id },
  };
}

/** What anyone may know of a shop. */
export function merchantWire(merchant: Row<'merchants'>): object {
  const { id, name, slug, slogan, note, image, type, couriers, phone } = merchant;
  const { street, city, province, provinceId } = fromJson(merchant.address);
  return {
    ...{ id, name, slug, slogan, note, image, type, couriers, phone },
    address: street,
    city: { name: city },
    city_name: city,
    province: { id: provinceId, name: province },
  };
}

function userWire({ id, name, email, phone, position }: Row<'users'>): object {
  return { id, name, email, phone, position, image: null };
}

export function buyerProfile(user: Row<'users'>, school: Row<'schools'>, now: Date): object {
  return {
    ...userWire(user),
    school_id: school.id,
    school: { ...schoolWire(school), admin_note: 'use_fake_arkas', funding_sources: fundingSources(now) },
  };
}

export function sellerProfile(user: Row<'users'>, merchant: Row<'merchants'>): object {
  return {
    ...merchantWire(merchant),
    documents: { npwp: { no: merchant.npwp } },
    signature: { name: merchant.signer_name, position: merchant.signer_position },
    user: userWire(user),
  };
}
