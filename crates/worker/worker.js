// Appended to the bindings. A worker does one job, and a page stops it by ending the worker.
addEventListener("message", ({ data: job }) => {
  // A rejection would never reach the page, where a reported error does.
  __wbg_init()
    .then(() => work(job))
    .catch(reportError);
});
