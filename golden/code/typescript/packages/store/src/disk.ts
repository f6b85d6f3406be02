import type { Store } from "./store";

export class Disk<T> implements Store<T> {
  private items = new Map<string, T>();

  async load(key: string) {
    return this.items.get(key)!;
  }

  each(visit: (item: T) => void) {
    this.items.forEach(visit);
  }
}

export default function open<T>(): Disk<T>;
export default function open<T>(path: string): Disk<T>;
export default function open<T>(path?: string) {
  return new Disk<T>();
}
