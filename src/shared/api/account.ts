// A user's own account, for schools and sellers alike.
import { z } from 'zod';
import { entity, flag, isRecord, maybe, text } from './answers';
import { email, id, newPassword, phone, REQUIRED, requiredText } from './inputs';
import { read, write } from './operation';

const otp = requiredText(20).transform((typed) => typed.replace(/[\s-]/g, ''));
const token = requiredText(4000);

const edit = { access: 'signed-in', stale: ['profile'], repeatable: true } as const;
const secretEdit = { ...edit, secret: true } as const;
const open = { access: 'public', stale: ['practice'], repeatable: true } as const;

const UP = /^(ok|up|on|online|normal|active|aktif|true|1)$/i;

export const account = {
  /** Whether the ministry's register answers; null when the backend does not say. */
  dapodikStatus: read({
    neverSaved: true,
    access: 'public',
    routes: [{ call: 'GET /public/check-dapodik', source: 'spec' }],
    output: z.unknown().transform((answer) => {
      const said = isRecord(answer) ? (answer.available ?? answer.status) : answer;
      const word = text.parse(said);
      return flag.parse(said) ?? (word === null ? null : UP.test(word));
    }),
  }),
  sendLoginEmail: write({
    ...open,
    routes: [{ call: 'POST /buyer/send-login-email', source: 'spec' }],
    input: z.object({ email }),
  }),
  requestReset: write({
    ...open,
    routes: [{ call: 'POST /public/account/request-reset-password', source: 'spec' }],
    /** An e-mail address or a mobile number. */
    input: z.object({ resetPasswordId: requiredText(254) }),
  }),
  checkResetToken: write({
    ...open,
    secret: true,
    routes: [{ call: 'POST /public/account/check-reset-password-token/{token}', source: 'spec' }],
    input: z.object({ token }),
  }),
  resetPassword: write({
    ...open,
    secret: true,
    routes: [{ call: 'POST /public/account/reset-password/{token}', source: 'spec' }],
    input: z.object({ token, password: newPassword }),
  }),

  rename: write({
    ...edit,
    routes: [{ call: 'POST /apiv1/account/profile/edit', source: 'spec' }],
    input: z.object({ name: requiredText(100) }),
  }),
  uploadPhoto: write({
    ...edit,
    routes: [
      { call: 'POST /apiv1/account/upload-photo', source: 'spec', send: (file) => ({ multipart: { file } }) },
    ],
    input: z.object({ handle: z.uuid() }),
  }),
  checkPassword: write({
    ...secretEdit,
    stale: [],
    routes: [{ call: 'POST /apiv1/account/password/check', source: 'spec' }],
    input: z.object({ password: z.string().min(1, REQUIRED).max(1000) }),
  }),
  /** Sends a code to the new address, which takes effect once that is confirmed. */
  changeEmail: write({
    ...edit,
    routes: [{ call: 'POST /apiv1/account/email-update', source: 'spec' }],
    input: z.object({ email }),
  }),
  confirmEmail: write({
    ...secretEdit,
    routes: [{ call: 'POST /public/account/email-confirmation', source: 'spec' }],
    input: z.object({ otp }),
  }),
  changePhone: write({
    ...edit,
    routes: [{ call: 'POST /apiv1/account/phone-update', source: 'spec' }],
    input: z.object({ phone }),
  }),
  confirmPhone: write({
    ...secretEdit,
    routes: [{ call: 'POST /public/account/phone-confirmation', source: 'spec' }],
    input: z.object({ otp }),
  }),
  /** Sends the code that a new password needs. */
  requestOtp: write({
    ...edit,
    stale: [],
    routes: [{ call: 'GET /apiv1/account/request-otp', source: 'spec' }],
  }),
  changePassword: write({
    ...secretEdit,
    routes: [{ call: 'POST /apiv1/account/password-update', source: 'spec' }],
    input: z.object({ otp, password: newPassword }),
  }),

  sendSchoolEmailLink: write({
    ...edit,
    access: 'buyer',
    routes: [{ call: 'POST /buyer/school-email/verification-notification', source: 'spec' }],
  }),
  verifySchoolEmail: write({
    ...secretEdit,
    access: 'buyer',
    routes: [
      {
        call: 'GET /buyer/school-email/verify/{school}/{hash}',
        source: 'spec',
        send: ({ query }) => ({ rawQuery: query }),
      },
    ],
    /** The parts of the signed link in the e-mail. */
    input: z.object({
      school: id,
      hash: id,
      query: z
        .string()
        .max(2000)
        .regex(/^[!-"$-~]*$/),
    }),
  }),
  /** Has the backend fetch the school's funding sources again. */
  refreshFunding: write({
    ...edit,
    access: 'buyer',
    stale: ['profile', 'carts'],
    routes: [{ call: 'POST /buyer/funding-sources', source: 'spec' }],
  }),
  /** The seller who is signed in on the same session, if there is one. */
  otherSeller: read({
    access: 'buyer',
    routes: [{ call: 'GET /seller/check-other', source: 'spec' }],
    output: z.union([
      z.literal(true).transform(() => ({ name: null })),
      maybe(entity(z.object({ name: text }))),
    ]),
  }),
};
