// Run with --expose-gc. Prints what becomes of WebAssembly's memories over many runs.
import { setTimeout as nextTask } from "node:timers/promises";
import { evaluate } from "dagfold";

const memories = [];
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const instance = await instantiate(...args);
  const memory = Object.values(instance.exports).find((one) => one instanceof WebAssembly.Memory);
  memories.push(new WeakRef(memory));
  return instance;
};
const bytes = () => memories.at(-1).deref().buffer.byteLength;

// The comment makes any run that is not freed show soon.
const text = `def op; class C<int n> { dag D = (op n); } // ${"-".repeat(400_000)}
  def A : C<1>; def B : X;`;

async function useAndDispose(count) {
  for (let round = 0; round < count; round++) {
    const run = await (await evaluate(text)).edit(` ${text}`);
    const field = run.record("A").field("D");
    [field.value, field.steps(), field.explain(), run.figures(), run.print("json")].join();
    run.dispose();
    await evaluate(text, { signal: AbortSignal.abort() }).catch(() => {});
  }
}

await useAndDispose(3);
const before = bytes();
await useAndDispose(50);
const disposed = { instances: memories.length, grownBytes: bytes() - before };

const large = `// ${"-".repeat(10_000_000)}`;
for (let round = 0; round < 16; round++) await evaluate(large);
await nextTask();
globalThis.gc();
const live = memories.filter((memory) => memory.deref()).length;
console.log(JSON.stringify({ disposed, dropped: { instances: memories.length, live } }));
