export type Mutex = <Value>(work: () => Value | Promise<Value>) => Promise<Value>;

/** Runs each piece of work once the one before it has ended, however that went. */
export function mutex(): Mutex {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => undefined);
    return done;
  };
}
