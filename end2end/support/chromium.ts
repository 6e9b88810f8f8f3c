// How Chromium is started.
import type { LaunchOptions } from "@playwright/test";

/** Every new window would load the address bar's pop-ups, which take as long as one of the site's pages. */
const UNUSED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

/** Chromium heeds only the last `--disable-features`, so this repeats Playwright's own. */
const PLAYWRIGHTS = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`.split(/\s+/);

export const chromiumWith = (...flags: string[]): LaunchOptions => ({
  executablePath: process.env.CHROMIUM || undefined,
  args: [`--disable-features=${[...UNUSED, ...PLAYWRIGHTS]}`, ...flags],
});

/** The same engine without a browser around it, in which the tests take a fifth less time. */
export const headlessShell: LaunchOptions = process.env.CHROMIUM_SHELL
  ? { executablePath: process.env.CHROMIUM_SHELL }
  : chromiumWith();
