import type { Generated } from 'kysely';
import type { Instant } from '@/shared/domain/dates';
import type { Json } from './json';
import type { Address, Flag } from './values';

export interface AccountTables {
  secrets: {
    hash: string;
    purpose:
      | `identity-${'code' | 'data'}`
      | `${'sign-in' | 'reset' | 'school'}-link`
      | `${'email' | 'phone' | 'password'}-otp`;
    user_id: number;
    /** What it vouches for: the address that an OTP went to, or the signed part of a link. */
    subject: string;
    expires_at: Instant;
  };
  user_photos: { user_id: number; media_type: string; bytes: Uint8Array<ArrayBuffer> };
  addresses: {
    id: Generated<number>;
    school_id: string;
    label: string;
    name: string;
    phone: string;
    address: Json<Address>;
    is_main: Flag;
  };
  bank_accounts: {
    id: Generated<number>;
    school_id: string;
    name: string;
    account_no: string;
    bank_id: number;
  };
}
