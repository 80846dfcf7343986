// The course's code is shipped as source, because the build and the browser run different Python versions.
// Compiling it is a large part of the startup time, so the bytecode is cached.

const CACHE_NAME = "mlcalc-bytecode";

/** `version` identifies the compiling runtime. Without Cache storage, `compile` runs on every start. */
export async function getOrCompileBytecode(
  sources: ArrayBuffer,
  version: string,
  compile: () => Uint8Array<ArrayBuffer>,
): Promise<Uint8Array> {
  const cache = await globalThis.caches?.open(CACHE_NAME).catch(() => undefined);
  if (!cache) return compile();
  const key = new URL("course.pyc", import.meta.url);
  const fingerprint = `${version} ${new Uint32Array(await crypto.subtle.digest("SHA-256", sources))}`;
  const cached = await cache.match(key);
  if (cached?.headers.get("ETag") === fingerprint) return new Uint8Array(await cached.arrayBuffer());
  const bytecode = compile();
  await cache.put(key, new Response(bytecode, { headers: { ETag: fingerprint } })).catch(console.warn);
  return bytecode;
}
