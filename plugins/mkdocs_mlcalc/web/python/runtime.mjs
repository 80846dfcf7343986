// Builds the browser's Python runtime: Pyodide and NumPy, pruned, precompiled and compressed.
import { execFileSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

const PYODIDE_DIRECTORY = "node_modules/pyodide";
const CACHE_DIRECTORY = "node_modules/.cache/mlcalc";
const SCRIPTS = ["python/precompile.py", "python/slim.py", "python/list_api.py"];
const NUMPY = {
  requirement: "numpy==2.6.0",
  wheel: "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
  target: ["--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"],
  sha256: "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
};

const computeSha256 = (data) => createHash("sha256").update(data).digest("hex");

/** Returns the cache directory `name`, calling `populate` on a miss. Creation is atomic, even if two builds race. */
async function getOrCreateDirectory(name, populate) {
  const directory = `${CACHE_DIRECTORY}/${name}`;
  if (existsSync(directory)) return directory;
  const temporaryDirectory = `${CACHE_DIRECTORY}/tmp-${randomUUID()}`;
  await mkdir(temporaryDirectory, { recursive: true });
  try {
    await populate(temporaryDirectory);
    await rename(temporaryDirectory, directory);
  } catch (error) {
    if (!existsSync(directory)) throw error;
  } finally {
    await rm(temporaryDirectory, { recursive: true, force: true });
  }
  return directory;
}

async function downloadNumpy(directory) {
  const pip = ["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"];
  // The surrounding install's constraints pin the build's NumPy, which may be a different version.
  const env = { ...process.env, PIP_CONSTRAINT: "" };
  const python = process.env.PYTHON ?? "python3";
  execFileSync(python, [...pip, ...NUMPY.target, "--dest", directory, NUMPY.requirement], { stdio: "inherit", env });
  const actualSha256 = computeSha256(await readFile(`${directory}/${NUMPY.wheel}`));
  if (actualSha256 !== NUMPY.sha256) {
    throw new Error(`${NUMPY.wheel} has SHA-256 ${actualSha256}; expected ${NUMPY.sha256}.`);
  }
}

async function buildRuntime(directory) {
  console.log("Precompiling Python for the browser. This happens once.");
  const wheel = await readFile(
    `${await getOrCreateDirectory("numpy-" + NUMPY.sha256.slice(0, 12), downloadNumpy)}/${NUMPY.wheel}`,
  );
  const { loadPyodide } = await import("pyodide");
  // Bytecode without the column of each instruction is far smaller. Tracebacks keep their lines.
  const { FS, runPython } = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  FS.writeFile("/numpy.whl", wheel);
  FS.writeFile("/stdlib.zip", await readFile(`${PYODIDE_DIRECTORY}/python_stdlib.zip`));
  for (const script of SCRIPTS) runPython(await readFile(script, "utf8"));
  runPython(`precompile("/stdlib.zip", "/slim-stdlib.zip", is_needed, optimize=2)`);
  runPython(`precompile("/numpy.whl", "/slim-numpy.zip", is_needed, optimize=2)`);
  const parts = {
    script: await readFile(`${PYODIDE_DIRECTORY}/pyodide.asm.mjs`),
    stdlib: FS.readFile("/slim-stdlib.zip"),
    numpy: FS.readFile("/slim-numpy.zip"),
  };
  // Left for the host to compress, because browsers cache compiled code only for a plain .wasm response.
  const wasm = await readFile(`${PYODIDE_DIRECTORY}/pyodide.asm.wasm`);
  await writeFile(`${directory}/python.wasm`, wasm);
  const sizes = { bytes: gzipSync(wasm).length, streamedBytes: wasm.length };
  // Hosts do not compress these. They avoid the .gz extension, which some hosts decompress.
  for (const [name, data] of Object.entries(parts)) {
    const compressed = gzipSync(data, { level: 9 });
    await writeFile(`${directory}/${name}.bin`, compressed);
    sizes.bytes += compressed.length;
    sizes.streamedBytes += compressed.length;
  }
  await writeFile(`${directory}/sizes.json`, JSON.stringify(sizes));
  await writeFile(`${directory}/api.json`, runPython(`list_api("/stdlib.zip", is_needed)`));
  await mkdir(`${directory}/licences`);
  await writeFile(`${directory}/licences/NumPy.txt`, runPython(`read_licences("/numpy.whl")`));
}

/** Copies the runtime into a subdirectory of `outputDirectory` named by the hash of its inputs. */
export async function copyRuntime(outputDirectory) {
  const inputs = await Promise.all(
    ["python/runtime.mjs", ...SCRIPTS, `${PYODIDE_DIRECTORY}/package.json`].map((path) => readFile(path)),
  );
  const name = computeSha256(Buffer.concat(inputs)).slice(0, 12);
  const directory = await getOrCreateDirectory(`python-${name}`, buildRuntime);
  await cp(directory, `${outputDirectory}/${name}`, { recursive: true });
  await rename(`${outputDirectory}/${name}/api.json`, `${outputDirectory}/../python-api.json`); // not for the site
  await cp("python/licences", `${outputDirectory}/${name}/licences`, { recursive: true });
  const sizes = JSON.parse(await readFile(`${directory}/sizes.json`, "utf8"));
  const { info } = JSON.parse(await readFile(`${PYODIDE_DIRECTORY}/pyodide-lock.json`, "utf8"));
  return { directory: name, ...sizes, info };
}
