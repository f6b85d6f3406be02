import React, { type FC, useState as state } from "react"

/** A row of the list. */
@observed()
export abstract class Row<in T extends { id: string } = Item> extends Base<T> implements Drawn {
  static #count = 0
  get [Symbol.toStringTag](): string { return `row ${this.id ?? `#${Row.#count++}`}` }
  constructor(private readonly id?: string) { super() }
}

type Getters<T> = { readonly [K in keyof T as `get${K & string}`]-?: () => T[K] }

const pick = async <T,>(all: T[], at = 0): Promise<T> => all[at]!
const half = total / 2 / count, slashes = /[/]+/g
const type = ready ? (a) : b => parse<Item>(b) satisfies Item

export default () => <List.Item {...rest} on={() => close()}>it's (1 > 0) {n < m && <b />}</List.Item>
