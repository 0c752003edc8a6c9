const MOST_REMEMBERED = 5000;

/** Keeps a pure function's answers. It forgets them all when it has too many, so it never grows without end. */
export function remembered<Key, Value>(work: (key: Key) => Value, most = MOST_REMEMBERED): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size >= most) known.clear();
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Keeps what is worked out from an object that never changes, for as long as the object lasts. */
export function rememberedOf<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

export function once<Value>(work: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= work());
}
