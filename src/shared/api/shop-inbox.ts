// What schools have written to a shop.
import { z } from 'zod';
import { key, maybe, pageOf, text } from './answers';
import { discussion, newReply, sendReply, threadReply } from './catalogue';
import { complaint } from './complaints';
import { id, page, posted } from './inputs';
import { onReferenceRoutes, read, write } from './operation';
import { review } from './shapes/shop';

const about = z.object({ product: maybe(z.object({ id: key, name: text, slug: text, image: text })) });

const question = discussion.extend(about.shape).transform((raw) => {
  const last = raw.merchantDiscussReplies.at(-1);
  return {
    ...raw,
    waitsSince: last ? (last.school ? last.createdAt : null) : raw.createdAt,
    isAnswered: last !== undefined && !last.school,
  };
});

export const shopInbox = {
  /** Those that wait for the shop come first. */
  questions: read({
    access: 'seller',
    routes: [
      {
        call: 'GET /seller/products/{productId}/discussion',
        source: 'reference',
        when: ({ productId }) => productId !== undefined,
      },
      { call: 'GET /seller/discussions', source: 'assumed' },
    ],
    input: z.object({ page, productId: id.optional() }),
    output: pageOf(question),
  }),
  answer: write({
    access: 'seller',
    routes: [
      { call: 'POST /seller/products/{discussionId}/discussion-reply', source: 'spec', send: sendReply },
    ],
    input: threadReply,
    ...posted,
    subject: ({ discussionId }) => discussionId,
    snapshotBefore: (reply, readFirst) =>
      newReply(reply, readFirst, (added) =>
        added.some((post) => !post.school && post.message === reply.message),
      ),
    stale: ['shopInbox', 'catalogue'],
  }),
  productReviews: read({
    access: 'public',
    routes: [{ call: 'POST /public/productreview/merchant/{merchantId}', source: 'spec' }],
    input: z.object({ merchantId: id, page, sort: z.enum(['latest', 'lowest', 'highest']) }),
    output: pageOf(z.intersection(review, about)),
  }),
  /** Open ones first. */
  complaints: read({
    access: 'seller',
    routes: [
      { call: 'GET /seller/complains', source: 'assumed', when: onReferenceRoutes },
      { call: 'POST /apiv1/complain/merchant', source: 'spec' },
    ],
    input: z.object({ page }),
    output: pageOf(complaint),
  }),
};
