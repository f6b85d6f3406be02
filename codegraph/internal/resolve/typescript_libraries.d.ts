// What is known of popular packages: just enough of each to carry a repository's
// own types and functions through it. These are not the packages' real types.
// A function that is called without the arguments that it requires is taken to
// be curried, and gives itself.

declare module "react" {
  interface Context<T> { Consumer: FC<{ children: (value: T) => unknown }> }
  interface RefObject<T> { current: T }
  type MutableRefObject<T> = RefObject<T>;
  type FC<P> = (props: P) => unknown;
  type VFC<P> = FC<P>;
  type FunctionComponent<P> = FC<P>;
  type PropsWithChildren<P> = P;
  class Component<P, S> { props: P; state: S; setState(): void; forceUpdate(): void }
  class PureComponent<P, S> extends Component<P, S> {}

  function createContext<T>(value?: T): Context<T>;
  function createRef<T>(): RefObject<T>;
  function use<T>(source: Context<T> | Promise<T>): T;
  function useContext<T>(context: Context<T>): T;
  function useRef<T>(value?: T): RefObject<T>;
  function useState<T>(initial?: (() => T) | T): [T, (change: (previous: T) => T) => void];
  function useReducer<T>(reducer: () => T): [T, () => void];
  function useMemo<T>(compute: () => T): T;
  function useCallback<F>(callback: F): F;
  function useEffectEvent<F>(callback: F): F;
  function useDeferredValue<T>(value: T): T;
  function useSyncExternalStore<T>(subscribe: unknown, snapshot: () => T): T;
  function memo<P, C>(component: ((props: P) => unknown) | C): C;
  function forwardRef<R, P, C>(render: ((props: P) => unknown) | C): C;
  function lazy<C>(load: () => Promise<{ default: C }>): C;
}
declare module "preact" { export * from "react" }
declare module "preact/hooks" { export * from "react" }
declare module "preact/compat" { export * from "react" }
declare module "next/dynamic" {
  export default function dynamic<P, C>(load: () => Promise<{ default: C }>): C;
}

declare module "zustand" {
  interface StoreApi<T> {
    <U = T>(selector?: (state: T) => U): U;
    getState(): T;
    getInitialState(): T;
    setState(change: (state: T) => unknown): void;
    subscribe(listener: (state: T) => void): () => void;
  }
  type UseBoundStore<S> = S;
  type StateCreator<T> = (set: (change: (state: T) => unknown) => void, get: () => T) => T;
  function create<T>(initial: StateCreator<T>): StoreApi<T>;
  function createStore<T>(initial: StateCreator<T>): StoreApi<T>;
  function createWithEqualityFn<T>(initial: StateCreator<T>): StoreApi<T>;
  function useStore<T, U = T>(store: StoreApi<T>, selector?: (state: T) => U): U;
  export default create;
}
declare module "zustand/react/shallow" { function useShallow<F>(selector: F): F }
declare module "zustand/shallow" { export * from "zustand/react/shallow" }
declare module "zustand/vanilla" { export * from "zustand" }
declare module "zustand/traditional" { export * from "zustand" }
declare module "zustand/middleware" {
  function devtools<F>(initial: F): F;
  function persist<F>(initial: F): F;
  function subscribeWithSelector<F>(initial: F): F;
}
declare module "zustand/middleware/immer" { function immer<F>(initial: F): F }

declare module "@reduxjs/toolkit" {
  function createSlice<R>(options: { reducers: R }): { actions: R; caseReducers: R };
}
declare module "react-redux" {
  function useSelector<T>(selector: () => T): T;
}
declare module "jotai" {
  interface Atom<T> { init: T }
  function atom<T>(initial: (() => T) | T): Atom<T>;
  function useAtom<T>(atom: Atom<T>): [T, () => void];
  function useAtomValue<T>(atom: Atom<T>): T;
}
declare module "valtio" {
  function proxy<T>(state: T): T;
  function useSnapshot<T>(state: T): T;
}
declare module "mobx" {
  function observable<T>(value: T): T;
  function action<F>(change: F): F;
}
declare module "mobx-react" { function observer<C>(component: C): C }
declare module "mobx-react-lite" { export * from "mobx-react" }
declare module "@tanstack/react-query" {
  function useQuery<T>(options: { queryFn: () => Promise<T> }): { data: T };
  function useSuspenseQuery<T>(options: { queryFn: () => Promise<T> }): { data: T };
  function useMutation<F>(options: { mutationFn: F }): { mutate: F; mutateAsync: F };
}

declare module "vue" {
  interface Ref<T> { value: T }
  type ShallowRef<T> = Ref<T>;
  type ComputedRef<T> = Ref<T>;
  interface InjectionKey<T> { value: T }
  function ref<T>(value?: T): Ref<T>;
  function shallowRef<T>(value?: T): Ref<T>;
  function computed<T>(compute: () => T): Ref<T>;
  function unref<T>(value: Ref<T> | T): T;
  function inject<T>(key: InjectionKey<T>): T;
  function reactive<T>(value: T): T;
  function readonly<T>(value: T): T;
  function markRaw<T>(value: T): T;
  function toRaw<T>(value: T): T;
}
declare module "pinia" {
  function defineStore<S, A, G>(id: string, options: (() => S) | { actions: A; getters: G }): () => S | A | G;
}
declare module "svelte" { function getContext<T>(key: unknown): T }
declare module "svelte/store" {
  interface Readable<T> { subscribe(listener: (value: T) => void): () => void; update(change: (value: T) => T): void }
  type Writable<T> = Readable<T>;
  function writable<T>(value?: T): Readable<T>;
  function readable<T>(value?: T): Readable<T>;
  function get<T>(store: Readable<T>): T;
}
declare module "@angular/core" { function inject<T>(token: new () => T): T }

declare module "lodash" {
  function debounce<F>(wrapped: F): F;
  function throttle<F>(wrapped: F): F;
  function memoize<F>(wrapped: F): F;
  function once<F>(wrapped: F): F;
  function cloneDeep<T>(value: T): T;
}
declare module "lodash-es" { export * from "lodash" }
declare module "util" { function promisify<F>(wrapped: F): F }
declare module "vitest" {
  const vi: { mocked<T>(original: T): T; hoisted<T>(make: () => T): T };
}
