// A browser's translation puts its own nodes in place of text, which the islands then go on changing
// unseen. Each text goes back into the page when it changes, to be translated again.
const standIns = new WeakMap();
const putBack = (text) => {
  standIns.get(text)?.replaceWith(text);
  standIns.delete(text);
};
// Islands wake only among the nodes that the server sent.
let translatedEarly = [];
const changes = new MutationObserver((records) => {
  for (const { target } of records) putBack(target);
});
new MutationObserver((records) => {
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    const [text] = removedNodes;
    const beside = [previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
    const standIn = addedNodes[0] ?? beside;
    if (text?.nodeType !== Node.TEXT_NODE || !standIn) continue;
    standIns.set(text, standIn);
    changes.observe(text, { characterData: true });
    translatedEarly?.push(text);
  }
}).observe(document, { childList: true, subtree: true });

// biome-ignore lint/correctness/noUnusedVariables: boot.js follows this in the same script.
function undoEarlyTranslation() {
  translatedEarly.forEach(putBack);
  translatedEarly = null;
}
