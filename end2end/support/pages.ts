/** The page of each model, which also has `/embed` before it and `/about` after it. */
export const FIRES: string[] = ["/doom", "/forest", "/wildfire"];

/** Those whose pages show scenery in place of their cells. */
export const SCENIC_FIRES: string[] = ["/forest", "/wildfire"];

export const EXPERIMENTS: string[] = ["percolation", "fire-sizes", "forest", "wildfire", "burn-chance"].map(
  (name) => `/lab/${name}`,
);

/** A query for each of these experiments that is done in a moment. */
export const SMALL_RUNS: Record<string, string> = {
  "/lab/percolation": "?trials=20",
  "/lab/forest": "?trials=2&points=2",
  "/lab/wildfire": "?trials=2&points=2",
  "/lab/burn-chance": "?trials=20",
};

/** Every page that has the site's frame and a fixed address. */
export const PAGES: string[] = [
  "/",
  ...FIRES,
  ...FIRES.map((path) => `${path}/about`),
  "/doom/examples",
  "/wildfire/marks",
  ...EXPERIMENTS,
  "/room",
  "/flashlight",
];
