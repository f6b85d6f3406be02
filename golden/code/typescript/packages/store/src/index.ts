export * from "./store.js";
export { Disk as FileStore, default as open } from "./disk";
