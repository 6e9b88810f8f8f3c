/** Every page that has the site's frame and a fixed address. */
export const PAGES: string[] = [
  "/",
  "/doom",
  "/forest",
  "/wildfire",
  "/wildfire/about",
  "/doom/about",
  "/forest/about",
  "/lab/percolation",
  "/lab/fire-sizes",
  "/room",
  "/flashlight",
];
