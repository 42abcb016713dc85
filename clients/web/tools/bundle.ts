// Bundles the client, and writes it as C++. Usage: npm run bundle FILE.cpp

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, parse } from "node:path";
import { buildSync, type Metafile } from "esbuild";

const source = "src";
const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The licence of each package that is in the bundle. */
function licences({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) as {
      name: string;
      license: string;
    };
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name}: ${license}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
  return ["Vedette's web client includes these packages.\n", ...notices].join(
    `\n${"-".repeat(80)}\n`,
  );
}

/** By path, the page first. An asset's path holds its hash, so browsers may keep it for good. */
function webFiles(): Map<string, string> {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`${source}/main.tsx`, `${source}/styles/main.css`],
    outdir: "assets",
    bundle: true,
    minify: true,
    target: ["chrome100", "firefox100", "safari15.4"],
    write: false,
    metafile: true,
  });
  const assets = [
    ...outputFiles.map(({ path, text }) => ({ name: parse(path).base, text })),
    { name: "icon.svg", text: readFileSync(`${source}/icon.svg`, "utf8") },
    { name: "licences.txt", text: licences(metafile) },
  ];
  let page = readFileSync(`${source}/index.html`, "utf8");
  const files = assets.map(({ name, text }): [string, string] => {
    const hash = createHash("sha256").update(text).digest("hex").slice(0, 12);
    const path = `/assets/${hash}-${name}`;
    page = page.replace(`"${name}"`, `"${path}"`);
    return [path, text];
  });
  return new Map([["/index.html", page], ...files]);
}

function asSource(files: Map<string, string>): string {
  const rows = [...files].map(([path, text]) => {
    const bytes = Buffer.from(text).toString("hex").replace(/../g, "\\x$&");
    return `    {"${path}", "${contentTypes[extname(path)] ?? ""}", "${bytes}"sv},\n`;
  });
  return `#include "server/http/pages.hpp"

std::span<const vedette::host::WebFile> vedette::host::web_files() {
  using std::string_view_literals::operator""sv;
  static constexpr WebFile files[] = {
${rows.join("")}  };
  return files;
}
`;
}

const [target] = process.argv.slice(2);
if (target === undefined) throw new Error("name the C++ file to write");
writeFileSync(target, asSource(webFiles()));
