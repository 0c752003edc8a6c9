import { type IDBPDatabase, openDB } from "idb";
import { type Thing, type Things, writtenFor } from "../../host/things.ts";

type Tables = { things: { key: [string, string]; value: Thing } };

let opened: Promise<IDBPDatabase<Tables>> | undefined;

function database(): Promise<IDBPDatabase<Tables>> {
  opened ??= openDB<Tables>("chamade-things", 1, {
    upgrade: (fresh) => void fresh.createObjectStore("things", { keyPath: ["kind", "id"] }),
  });
  return opened;
}

/** Things in IndexedDB, for a browser that has no server to keep them. */
export const browserThings: Things = {
  list: async () => (await database()).getAll("things"),
  async put(change) {
    // Without this a browser that is short of space may throw them away.
    if (change.seen === 0) void navigator.storage?.persist?.();
    const { store, done } = (await database()).transaction("things", "readwrite", { durability: "strict" });
    const written = writtenFor(change, await store.get([change.kind, change.id]), Date.now());
    await Promise.all([store.delete([change.kind, change.id]), ...written.map((thing) => store.put(thing)), done]);
    return written;
  },
};
