interface Dump {
  name: string;
  version: number;
  localStorage: Record<string, string>;
  stores: Record<string, { keyPath: string | string[] | null; records: [IDBValidKey, unknown][] }>;
}

/** Puts a dumped profile in an empty one. It refers to nothing outside itself, so a page can run it. */
export async function restoreProfile(json: string) {
  // What JSON cannot hold is dumped as `{"$bytes":[…]}` and `{"$undefined":true}`.
  const revive = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(revive);
    if ('$bytes' in value) return Uint8Array.from(value.$bytes as number[]);
    if ('$undefined' in value) return undefined;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revive(part)]));
  };
  const dump = revive(JSON.parse(json)) as Dump;
  for (const [key, value] of Object.entries(dump.localStorage)) localStorage.setItem(key, value);
  const opening = indexedDB.open(dump.name, dump.version);
  opening.addEventListener('upgradeneeded', () => {
    for (const [name, { keyPath, records }] of Object.entries(dump.stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
    }
  });
  await new Promise((resolve, reject) => {
    opening.addEventListener('success', resolve);
    opening.addEventListener('error', reject);
  });
  opening.result.close();
}
