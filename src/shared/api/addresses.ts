// A school's address book and bank accounts. The specification has their dialogs, but not their routes.
import { z } from 'zod';
import {
  isAddressLabel,
  LABEL_PROBLEM,
  MAX_ADDRESS_LABEL,
  MAX_RECIPIENT,
  MAX_STREET,
} from '../domain/account/address-rules';
import { ACCOUNT_NUMBER_PROBLEM, normaliseAccountNumber } from '../domain/selling/shop-rules';
import { key, listOf, maybe, text } from './answers';
import { chosen, id, normalised, phone, requiredText, sentId } from './inputs';
import { read, write } from './operation';
import { address } from './shapes/address';

export const addressDetails = z.object({
  label: requiredText(MAX_ADDRESS_LABEL).refine(isAddressLabel, LABEL_PROBLEM),
  /** The recipient's. */
  name: requiredText(MAX_RECIPIENT),
  phone,
  provinceId: chosen,
  cityId: chosen,
  districtId: chosen,
  villageId: chosen,
  address: requiredText(MAX_STREET),
  postalCode: z
    .string()
    .trim()
    .regex(/^(\d{5})?$/, 'Kode pos terdiri dari 5 angka'),
  isMainAddress: z.boolean(),
});

export const bankAccountDetails = z.object({
  /** The holder's. */
  name: requiredText(100),
  accountNo: normalised(normaliseAccountNumber, ACCOUNT_NUMBER_PROBLEM),
  bankId: chosen,
});

const bankAccount = z.object({
  id: key,
  name: text,
  accountNo: text,
  bank: maybe(z.object({ id: key, name: text })),
});
export type BankAccount = z.output<typeof bankAccount>;

const list = read({
  access: 'buyer',
  routes: [{ call: 'GET /buyer/addresses', source: 'assumed' }],
  output: listOf(address),
});
const bankAccounts = read({
  access: 'buyer',
  routes: [{ call: 'GET /buyer/bank-accounts', source: 'assumed' }],
  output: listOf(bankAccount),
});

const change = { access: 'buyer', stale: ['addresses', 'carts', 'comparisons'] } as const;

export const addresses = {
  /** The main one first. */
  list,
  add: write({
    ...change,
    routes: [{ call: 'POST /buyer/addresses', source: 'assumed' }],
    input: addressDetails,
    subject: () => 'school',
    describe: ({ label }) => `alamat “${label}”`,
    readBack: async (sent, readNow) =>
      (await readNow(list, {})).some((row) => row.label === sent.label && row.address === sent.address),
  }),
  edit: write({
    ...change,
    routes: [{ call: 'PUT /buyer/addresses/{addressId}', source: 'assumed' }],
    input: addressDetails.extend({ addressId: id }),
    repeatable: true,
  }),
  remove: write({
    ...change,
    routes: [{ call: 'DELETE /buyer/addresses/{addressId}', source: 'assumed', send: () => ({}) }],
    input: z.object({ addressId: id }),
    repeatable: true,
  }),
  /** Where one cart is sent. Without a pick it goes to the main address, or else to the school. */
  pickForCart: write({
    ...change,
    routes: [{ call: 'POST /buyer/carts/pick-address', source: 'assumed' }],
    input: z.object({ cartId: sentId, addressId: sentId }),
    repeatable: true,
  }),

  bankAccounts,
  addBankAccount: write({
    ...change,
    routes: [{ call: 'POST /buyer/bank-accounts', source: 'assumed' }],
    input: bankAccountDetails,
    subject: ({ accountNo }) => accountNo,
    readBack: async (sent, readNow) =>
      (await readNow(bankAccounts, {})).some((row) => row.accountNo === sent.accountNo),
  }),
  editBankAccount: write({
    ...change,
    routes: [{ call: 'PUT /buyer/bank-accounts/{bankAccountId}', source: 'assumed' }],
    input: bankAccountDetails.extend({ bankAccountId: id }),
    repeatable: true,
  }),
  removeBankAccount: write({
    ...change,
    routes: [{ call: 'DELETE /buyer/bank-accounts/{bankAccountId}', source: 'assumed', send: () => ({}) }],
    input: z.object({ bankAccountId: id }),
    repeatable: true,
  }),
};
