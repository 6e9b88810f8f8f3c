// Appended to the bindings of each bundle that can burn real land. The browser keeps lands as NAME.land,
// and the maps that people paint over as NUMBER.map.
{
  // What this page has had in hand, which also serves where the browser keeps nothing.
  const held = new Map();
  const bundles = {};

  const inStore = (mode, act) =>
    new Promise((resolve, reject) => {
      const database = indexedDB.open("kindling/files/1");
      database.onupgradeneeded = () => database.result.createObjectStore("files");
      database.onerror = reject;
      database.onsuccess = () => {
        const transaction = database.result.transaction("files", mode);
        const request = act(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
        database.result.close();
      };
    }).catch(() => undefined);

  const kept = async (key) => {
    const bytes = held.get(key) ?? (await inStore("readonly", (files) => files.get(key)));
    return bytes && new Blob([bytes]);
  };

  const fromSite = (file) => fetch(new URL(`../../lands/${file}`, import.meta.url));

  const published = async (key) => {
    // A downloaded page has its land in it.
    const inline = globalThis.document?.querySelector("[data-land]")?.dataset.land;
    // Asking for a file that is not there would put an error in the console.
    if (!inline && !(await (await fromSite("index.txt")).text()).split("\n").includes(key)) return;
    const response = await (inline ? fetch(inline) : fromSite(key));
    if (response.ok) held.set(key, await response.arrayBuffer());
    return kept(key);
  };

  const land = async (name) => (await kept(`${name}.land`)) ?? published(`${name}.land`);

  globalThis.lands = {
    kept,
    async unpacked(name) {
      const stream = (await land(name)).stream().pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(stream).arrayBuffer());
    },
    async asAddress(name) {
      const reader = new FileReader();
      reader.readAsDataURL(await land(name));
      await new Promise((done) => reader.addEventListener("loadend", done));
      return reader.result;
    },
    // A private window of Safari keeps bytes, but no Blob.
    async keep(key, blob) {
      const bytes = await blob.arrayBuffer();
      held.set(key, bytes);
      return key === (await inStore("readwrite", (files) => files.put(bytes, key)));
    },
    remove: (key) => inStore("readwrite", (files) => files.delete(key)),
    keys: async () => (await inStore("readonly", (files) => files.getAllKeys())) ?? [],
    // WebAssembly cannot import a module by itself.
    async openBundle(name, args) {
      bundles[name] ??= import(`./${name}.js`).then((module) => module.default().then(() => module));
      (await bundles[name]).open(...args);
    },
  };
}
