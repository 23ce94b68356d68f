import { createHash } from 'node:crypto';

/** One named stream of a seed, so that a draw more in one part of the run does not shift the others. */
export class Random {
  private drawn = 0;

  constructor(
    private readonly seed: number,
    private readonly stream: string,
  ) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    return (
      createHash('sha256').update(`${this.seed}:${this.stream}:${this.drawn++}`).digest().readUInt32BE() /
      2 ** 32
    );
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, place: this.next() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }

  /** Deals every item before any comes again, so that a short run meets them all. */
  dealer<Item>(items: readonly Item[]): () => Item {
    let deck: Item[] = [];
    return () => {
      if (deck.length === 0) deck = this.shuffled(items);
      return deck.pop()!;
    };
  }
}
