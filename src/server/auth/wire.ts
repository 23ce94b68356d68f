import { fromJson } from '../db/json';
import type { Row } from '../db/tables';
import type { Address } from '../db/values';
import { timestamp } from '../http/answers';
import { ordersOnSite } from '../site/site-school';
import { fundingSources } from './funding';

/** The shipping calculator goes by the same ids. A shop that has not registered lies nowhere. */
export function regionsWire(address: Address): object {
  if (address.provinceId === '') return { province: null, city: null, district: null, village: null };
  return {
    province: { id: address.provinceId, name: address.province },
    city: { id: address.cityId, name: address.city },
    district: { id: address.districtId, name: address.district, id_ongkir: address.districtId },
    village: { id: address.villageId, name: address.village },
  };
}

export function schoolWire(school: Row<'schools'>): object {
  const address = fromJson(school.address);
  const { street, village, district, city, province, provinceId } = address;
  return {
    id: school.id,
    name: school.name,
    npsn: school.npsn,
    npwp: school.npwp,
    status: school.status,
    zone: school.zone,
    taxed: school.taxed,
    province_id: provinceId,
    ...regionsWire(address),
    address: { alamat: street, desa: village, kec: district, kab: city, prov: province },
    person: { nama_kepsek: school.principal_name, nip_kepsek: school.principal_id },
  };
}

/** What anyone may know of a shop. */
export function merchantWire(merchant: Row<'merchants'>): object {
  const { id, name, slug, slogan, note, image, type, couriers, phone, enabled } = merchant;
  const address = fromJson(merchant.address);
  return {
    ...{ id, name, slug, slogan, note, image, type, couriers, phone, enabled },
    ...regionsWire(address),
    address: address.street,
    city_name: address.city,
    sosmed: fromJson(merchant.business)?.sosmed ?? null,
  };
}

export function userWire({ id, name, email, phone, position, image }: Row<'users'>): object {
  return { id, name, email, phone, position, image };
}

export function buyerProfile(user: Row<'users'>, school: Row<'schools'>, now: Date): object {
  return {
    ...userWire(user),
    school_id: school.id,
    school: {
      ...schoolWire(school),
      email: school.email,
      email_verified_at: school.email_verified_at && timestamp(school.email_verified_at),
      admin_note: ordersOnSite(school) ? null : 'use_fake_arkas',
      funding_sources: fundingSources(now),
    },
  };
}

/** The only answer that holds a shop's documents and bank account. */
export function sellerProfile(user: Row<'users'>, merchant: Row<'merchants'>): object {
  return {
    ...merchantWire(merchant),
    email: user.email,
    ...fromJson(merchant.business),
    status: merchant.status,
    postal_code: fromJson(merchant.address).postalCode,
    banners: fromJson(merchant.banners),
    documents: fromJson(merchant.documents),
    bank_account: fromJson(merchant.bank_account),
    signature: { name: merchant.signer_name, position: merchant.signer_position },
    user: userWire(user),
  };
}
