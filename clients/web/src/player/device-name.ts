// In each list the first match wins, since browsers also claim to be those that they descend from.

const browsers = Object.entries({
  Edge: /\bEdg(e|A|iOS)?\//,
  Opera: /\bOP[RT]\//,
  "Samsung Internet": /SamsungBrowser\//,
  Firefox: /Firefox\/|FxiOS\//,
  Chrome: /Chrome\/|CriOS\//,
  Safari: /Safari\//,
});

const systems = Object.entries({
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Macintosh/,
  Linux: /Linux/,
});

/** As in "Firefox on Android". */
export function deviceName({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, "userAgent" | "maxTouchPoints">): string {
  const [browser = "A browser", system] = [browsers, systems].map(
    (known) => known.find(([, sign]) => sign.test(userAgent))?.[0],
  );
  // An iPad says that it is a Mac.
  if (system === "Mac" && maxTouchPoints > 1) return `${browser} on iPad`;
  return system ? `${browser} on ${system}` : browser;
}
