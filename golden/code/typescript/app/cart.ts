import { type Item, type Store, open } from "@shop/store";
import legacy from "./legacy.cjs";

export async function total(store: Store<Item> = open()) {
  let sum = (await store.load("first")).price();
  store.each((item) => (sum += item.price()));
  return new legacy.Rounder().round(sum);
}

export const guessed = (anything: any) => anything.price();
