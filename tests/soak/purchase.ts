// One order, from the cart to the shop's withdrawals. Each write carries a mark of its own where it can.
import { png } from '../integration/server/support/files';
import type { Data } from './child';
import type { Random } from './random';
import { HABITS, type Attempt, type Deed, type Habit, type User } from './user';

const PRODUCTS = ['1', '3'];
const CHECKOUTS = ['carts.checkout', 'negotiations.checkout', 'comparisons.checkout'] as const;
const MANUAL_TRANSFER = 1;
const VIRTUAL_ACCOUNT = 3;
const OPERATOR_BANK = '7';

const today = (): string => new Date().toLocaleDateString('sv', { timeZone: 'Asia/Jakarta' });

export interface Parties {
  school: string;
  shop: string;
}

export class Purchase {
  private orderId = '';

  constructor(
    private readonly user: User,
    private readonly parties: Parties,
    private readonly random: Random,
    private readonly number: number,
  ) {}

  async run(): Promise<void> {
    await this.checkOut();
    await this.ship();
    const arrival = this.move('orders.markArrived', 'markArrived', {}, 'delivery');
    // The first two orders go one way each, so that a short run has both.
    const hasComplaint = this.number <= 2 ? this.number === 1 : this.random.chance(0.6);
    if (hasComplaint) {
      await this.eitherWay([arrival]);
      await this.complain();
    }
    await this.eitherWay([...(hasComplaint ? [] : [arrival]), ...(await this.handover())]);
    await this.pay();
    for (let nth = this.random.between(1, 2); nth > 0; nth--)
      await this.withdraw(10_000 + this.number * 2 + nth);
  }

  private async checkOut(): Promise<void> {
    const { user, random } = this;
    const { school } = this.parties;
    const note = `Pesanan uji ${this.number}`;
    const cart = async (): Promise<Data> => (await user.read(school, 'carts.list')).rows[0];
    const newest = async (): Promise<Data> => (await user.read(school, 'orders.list')).rows[0];
    const productId = PRODUCTS[this.number % PRODUCTS.length];
    const quantity = productId === '1' ? random.between(1, 2) : random.between(3, 5);

    const hasGoods = async (): Promise<boolean> => (await cart())?.items.length > 0;
    const goods = { productId, quantity };
    await user.send(
      {
        accountId: school,
        operation: 'carts.add',
        input: goods,
        trace: { kind: 'goods', note, quantity },
        isShown: hasGoods,
        // From the product's page, or from a shopping list, which has just looked in the cart.
        rebuild: async () => ({ operation: 'carts.add', input: { ...goods, isAbsent: !(await hasGoods()) } }),
      },
      this.habit(),
    );

    async function prepareCart(): Promise<void> {
      const { id: cartId, items } = await cart();
      const activities: Data[] = await user.read(school, 'budgets.activities');
      const { id: activityId, fundingCode } = activities.find((each) => each.fundingCode.includes('REG'));
      await user.errand(school, 'carts.pickShipping', { cartId, service: 'jne-reguler' });
      await user.errand(school, 'budgets.map', {
        cartId,
        fundingCode,
        items: [{ id: items[0].id, activityId }],
      });
    }
    async function checkout(way: (typeof CHECKOUTS)[number], shown: Data): Promise<Attempt> {
      const { id, merchant, grandPrice } = shown;
      const terms = {
        id,
        merchantId: merchant.id,
        note,
        timeLimit: 14,
        grandPrice,
        after: (await newest())?.id ?? null,
      };
      if (way !== 'comparisons.checkout')
        return { operation: way, input: { carts: [{ ...terms, reason: '' }] } };
      const [own] = await user.read(school, 'comparisons.groups', { cartId: id });
      return { operation: way, input: { ...terms, groupId: own.id, grandPrice: own.grandPrice } };
    }

    await prepareCart();
    const [shown, before] = [await cart(), (await newest())?.id];
    await user.send(
      {
        accountId: school,
        ...(await checkout('carts.checkout', shown)),
        trace: { kind: 'order', note },
        isShown: async () => (await newest())?.id !== before,
        async rebuild(hasStartedAgain) {
          if (!hasStartedAgain) return checkout(CHECKOUTS[random.between(0, 1)]!, shown);
          // An empty cart looks like lost work, so the user fills it again.
          if (!(await hasGoods())) {
            await user.errand(school, 'carts.add', goods, hasGoods);
            await prepareCart();
          }
          return checkout(CHECKOUTS[random.between(0, 2)]!, await cart());
        },
      },
      this.habit(),
    );
    const left = await cart();
    if (left)
      await user.errand(
        school,
        'carts.updateCart',
        { cartId: left.id, type: 'remove' },
        async () => !(await hasGoods()),
      );
    const { id: orderId, status } = await newest();
    this.orderId = orderId;
    const isSentOn = async (): Promise<boolean> => (await this.order()).status !== 'nego';
    if (status === 'nego') await user.errand(school, 'negotiations.sendOrderOn', { orderId }, isSentOn);
  }

  private async ship(): Promise<void> {
    const accountId = this.parties.shop;
    const { shippingCost } = await this.order();
    const terms = { timeLimit: 14, shippingCost, etd: '' };
    await this.user.send({ ...this.move('sellerOrders.accept', 'accept', terms, 'ready'), accountId });
    const waybill = { courierReceipt: `RESI-${this.number}` };
    await this.user.send({ ...this.move('sellerOrders.ship', 'ship', waybill, 'processed'), accountId });
  }

  private async complain(): Promise<void> {
    const { user, random, orderId } = this;
    const { school, shop } = this.parties;
    const thread = (): Promise<Data> => user.read(school, 'complaints.details', { orderId });
    let written = 0;
    const say = (accountId: string, operation: string, input: object): Deed => {
      const message = `Pesan ${++written} tentang pesanan uji ${this.number}`;
      return {
        accountId,
        operation,
        input: { orderId, message, ...input },
        trace: { kind: 'message', message },
        isShown: async () =>
          (await thread())?.messages.some((each: Data) => each.message === message) ?? false,
        async rebuild(hasStartedAgain) {
          const [other, answer] =
            accountId === shop ? [school, 'complaints.reply'] : [shop, 'complaints.sellerReply'];
          const seen = await thread();
          if (!seen) return { operation, input: { orderId, message } };
          const reply = { orderId, complaintId: seen.id, after: seen.messages.length };
          if (hasStartedAgain) await user.errand(other, answer, { ...reply, message: `Sela ${++written}` });
          return {
            operation: operation === 'complaints.open' ? 'complaints.reply' : operation,
            input: { ...reply, message, after: (await thread()).messages.length },
          };
        },
      };
    };

    await this.eitherWay([say(school, 'complaints.open', {})]);
    for (let turns = random.between(3, 6); turns > 0; turns--) {
      const { id: complaintId, messages } = await thread();
      const [accountId, operation] =
        turns % 2 ? [shop, 'complaints.sellerReply'] : [school, 'complaints.reply'];
      await this.eitherWay([say(accountId, operation, { complaintId, after: messages.length })]);
    }
    await user.send(
      this.move('complaints.close', 'closeComplaint', { complaintId: (await thread()).id }, 'complained'),
    );
  }

  private async handover(): Promise<Deed[]> {
    const { orderId } = this;
    const { items } = await this.order();
    const signName = `Pemeriksa ${this.number}`;
    const signer = { signName, signPosition: 'Pengurus Barang', signId: '', signPhone: '' };
    const images = [await this.photo('bast')];
    const bast: Deed = {
      accountId: this.parties.school,
      operation: 'orders.saveBast',
      input: {
        orderId,
        bast: { ...signer, documentDate: today(), lateCharge: 0, lateChargeNote: '', images },
        bastItems: items.map(({ id, quantity }: Data) => ({ id, quantity })),
      },
      trace: { kind: 'bast', orderId, signName },
      isShown: async () => (await this.order()).bast?.signName === signName,
    };
    return [
      bast,
      this.move('orders.receive', 'receive', { images: [await this.photo('receipt')] }, 'bast_created'),
    ];
  }

  private async pay(): Promise<void> {
    const { user, orderId } = this;
    const pm = this.random.chance(0.5) ? MANUAL_TRANSFER : VIRTUAL_ACCOUNT;
    await user.send(this.move('payments.generateBast', 'generateBast', { pm, other: null }, 'received'));
    const proof = { date: today(), file: await this.photo('proof'), replaces: null };
    if (pm === VIRTUAL_ACCOUNT) {
      await user.send({
        ...this.move('payments.createAccount', 'openAccount', { pm, other: null, renews: null }, ''),
        isShown: async () => (await this.order()).payment?.va != null,
      });
      await this.eitherWay([
        this.move('payments.sendProof', 'sendProof', { ...proof, pm }, 'bast_generated'),
      ]);
    } else {
      const transfer = {
        bankOrigin: 'Bank Uji',
        bankAccount: '123',
        bankDestination: OPERATOR_BANK,
        transferred: 50_000,
      };
      await this.eitherWay([
        this.move('payments.sendTransferProof', 'sendProof', { ...proof, ...transfer }, 'bast_generated'),
      ]);
    }
    for (const [name, status] of [
      ['verifyPayment', 'payment_verified'],
      ['forwardPayment', 'payment_forwarded'],
    ]) {
      await user.errand(
        this.parties.school,
        'practice.play',
        { orderId, name },
        async () => (await this.order()).status === status,
      );
    }
  }

  private async withdraw(amount: number): Promise<void> {
    const accountId = this.parties.shop;
    const history = async (): Promise<Data[]> => (await this.user.read(accountId, 'wallet.history')).rows;
    const build = async (): Promise<Attempt> => ({
      operation: 'wallet.withdraw',
      input: { amount, after: (await history())[0].id },
    });
    await this.user.send(
      {
        accountId,
        ...(await build()),
        trace: { kind: 'withdrawal', amount },
        isShown: async () => (await history()).some((row) => row.isWithdrawal && row.amount === amount),
        rebuild: build,
      },
      this.habit(),
    );
  }

  private habit(mayQueue = false): Habit {
    return HABITS[this.random.between(0, mayQueue ? 2 : 1)]!;
  }

  /** All together through the outbox, or directly, or directly until an answer is lost. */
  private async eitherWay(deeds: Deed[]): Promise<void> {
    const { user, random, orderId } = this;
    const { accountId } = deeds[0]!;
    // Only an order that was opened on this PC can have steps queued.
    const open = () =>
      user.read(accountId, accountId === this.parties.shop ? 'sellerOrders.details' : 'orders.details', {
        orderId,
      });
    if (random.chance(0.5)) {
      await open();
      return user.queue(deeds);
    }
    for (const deed of deeds) {
      const habit = this.habit(true);
      if (habit === 'queues it') await open();
      await user.send(deed, habit);
    }
  }

  /** A step of the school's that takes the order out of the status `from`. */
  private move(operation: string, move: string, input: object, from: string): Deed {
    const { orderId } = this;
    return {
      accountId: this.parties.school,
      operation,
      input: { orderId, ...input },
      trace: { kind: 'move', orderId, move },
      isShown: async () => (await this.order()).status !== from,
      // A form that is filled in again holds its file under a new handle.
      rebuild: async (hasStartedAgain) => ({
        operation,
        input: {
          orderId,
          ...input,
          ...(hasStartedAgain && 'file' in input && { file: await this.photo('proof') }),
        },
      }),
    };
  }

  private order(): Promise<Data> {
    return this.user.read(this.parties.school, 'orders.details', { orderId: this.orderId });
  }

  private photo(form: string): Promise<{ handle: string }> {
    return this.user.ask('attach', this.parties.school, form, png());
  }
}
