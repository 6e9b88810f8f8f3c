/**
 * A link for each page with a picture, and the hash of its first one. A release has promised these:
 * a change here breaks links that people have kept.
 */
export const PINNED_PICTURES: Record<string, string> = {
  "/doom?seed=1&paused=1": "b13d1407778359dd",
  "/doom?seed=2&paused=1&width=101&height=67&wind=3&flame=0.4&palette=blue&text=Hi&start=90":
    "6619ec6605edf2ed",
  "/forest?seed=3&paused=1&start=200": "7a93ed5e0e3f61d1",
  "/forest?seed=4&paused=1&width=131&height=77&start=150&growth=0.1&spread=0.4&wind=up-left&wrap=1&neighbours=4":
    "29b614b716746114",
  "/embed/doom?seed=5&paused=1&width=64&height=48&wind=0&transparent=1": "8e3666299c42ab8e",
  "/embed/forest?seed=6&paused=1&width=64&height=48&start=9&fires=left": "0c6958fd9dd29515",
  "/wildfire?seed=7&paused=1&start=300&fires=3&spotting=0.5&view=arrival": "f883ea94d60df851",
};
