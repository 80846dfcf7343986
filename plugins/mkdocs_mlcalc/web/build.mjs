// Writes ../bundle: site/ is copied into every site, python/ into those that run Python in the browser, and the
// rest runs inside the build.
import { createHash } from "node:crypto";
import { copyFile, cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { copyRuntime } from "./python/runtime.mjs";

const sharedOptions = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

// Every browser that runs this site reads WOFF2, so the other formats need not be shipped.
const woff2OnlyPlugin = {
  name: "only-woff2",
  setup(bundler) {
    bundler.onLoad({ filter: /katex(\.min)?\.css$/ }, async ({ path }) => {
      const css = await readFile(path, "utf8");
      return { contents: css.replace(/,\s*url\([^)]*\.(woff|ttf)\) format\("\w+"\)/g, ""), loader: "css" };
    });
  },
};

await rm("../bundle", { recursive: true, force: true });
const runtime = await copyRuntime("../bundle/python");
const worker = await build({
  ...sharedOptions,
  entryPoints: ["src/python/worker.ts"],
  outdir: "../bundle/python",
  entryNames: "[name]-[hash]",
  format: "esm",
  external: ["node:*", "ws"], // Pyodide imports these only under Node
  define: { RUNTIME: JSON.stringify(runtime) },
  loader: { ".py": "text" },
  metafile: true,
});
const workerFile = basename(Object.keys(worker.metafile.outputs)[0]);
const define = { PYTHON_WORKER: JSON.stringify(workerFile), PYTHON_BYTES: String(runtime.bytes) };
await Promise.all([
  build({
    ...sharedOptions,
    define,
    entryPoints: { main: "src/main.ts" },
    outdir: "../bundle/site",
    entryNames: "[name]-[hash]",
    chunkNames: "parts/[name]-[hash]",
    format: "esm",
    splitting: true,
  }),
  build({
    ...sharedOptions,
    entryPoints: { main: "src/styles/main.css", source: "src/styles/source.css" },
    outdir: "../bundle/site",
    entryNames: "[name]-[hash]",
    assetNames: "fonts/[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "dataurl" },
    target: ["chrome100", "safari15", "firefox100"],
    plugins: [woff2OnlyPlugin],
  }),
  build({
    ...sharedOptions,
    define,
    entryPoints: ["src/build_time/katex.ts", "src/build_time/widget.ts"],
    outdir: "../bundle",
  }),
  build({
    ...sharedOptions,
    entryPoints: ["src/offline/worker/main.ts"],
    outfile: "../bundle/offline/worker.js",
    define: { "process.env.NODE_ENV": '"production"' },
  }),
]);
// Python is most of a site's bytes and never differs between builds, so it is hashed here, once.
const hashes = {};
const runtimeFiles = await readdir(`../bundle/python/${runtime.directory}`);
for (const name of runtimeFiles.filter((file) => /\.(bin|wasm)$/.test(file)).toSorted()) {
  const path = `${runtime.directory}/${name}`;
  const content = await readFile(`../bundle/python/${path}`);
  hashes[path] = [createHash("sha256").update(content).digest("hex").slice(0, 16), content.length];
}
await writeFile("../bundle/offline/python.json", JSON.stringify(hashes));
await cp("src/search/search.html", "../bundle/theme/partials/search.html");
await copyFile("node_modules/minisearch/LICENSE.txt", "../bundle/site/MiniSearch-LICENSE.txt");
await copyFile("node_modules/stemmer/license", "../bundle/site/stemmer-LICENSE.txt");
await copyFile("node_modules/workbox-routing/LICENSE", "../bundle/site/Workbox-LICENSE.txt");
await copyFile("node_modules/katex/LICENSE", "../bundle/site/KaTeX-LICENSE.txt");
const d3Packages = (await readdir("node_modules")).filter((name) => /^(d3-|internmap)/.test(name));
const notices = await Promise.all(
  d3Packages.map(async (name) => `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`)}`),
);
await writeFile("../bundle/site/D3-LICENSE.txt", notices.join("\n"));
