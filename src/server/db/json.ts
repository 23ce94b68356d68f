declare const holds: unique symbol;

/** A text column that holds a value as JSON. */
export type Json<Value> = string & { readonly [holds]: Value };

export function toJson<Value>(value: Value): Json<Value> {
  return JSON.stringify(value) as Json<Value>;
}

export function fromJson<Value>(column: Json<Value>): Value;
export function fromJson<Value>(column: Json<Value> | null): Value | null;
export function fromJson<Value>(column: Json<Value> | null): Value | null {
  return column === null ? null : (JSON.parse(column) as Value);
}
