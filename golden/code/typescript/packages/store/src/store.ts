export interface Item {
  price(): number;
}

/** Keeps items by key. */
export interface Store<T> {
  load(key: string): Promise<T>;
  each(visit: (item: T) => void): void;
}
