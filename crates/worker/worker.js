// Appended to the bindings. A worker does one job, and a page stops it by ending the worker.
// It answers with numbers for progress and bytes for results, then null, or else a failure's text.
addEventListener("message", async ({ data: [job, link, input] }) => {
  try {
    await __wbg_init();
    work(job, link, input instanceof Blob ? new Uint8Array(await input.arrayBuffer()) : input);
    postMessage(null);
  } catch (error) {
    postMessage(typeof error === "string" ? error : `The work could not be finished: ${error.message}`);
  }
});
