// Appended to the bindings. A worker does its jobs in turn, and a page stops it by ending the worker.
let ready;
addEventListener("message", ({ data: job }) => {
  ready = (ready ?? __wbg_init()).then(() => work(job));
  // A rejection would never reach the page, where a reported error does.
  ready.catch(reportError);
});
