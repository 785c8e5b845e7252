// Runs a Rust test program built for wasm32-unknown-unknown, for `scripts/test-vectors`.
// Such a program has no arguments and no output: it runs every test, and traps at the first that fails.
import { readFile } from "node:fs/promises";

const [path] = process.argv.slice(2);
const program = await WebAssembly.compile(await readFile(path));

// `platform` links the page's functions, which these tests have no reason to call.
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(program)) {
  (imports[module] ??= {})[name] = () => {
    throw new Error(`a test called ${name}, which only a page has`);
  };
}

// Enough to get past the panic's own frames to the test's name.
Error.stackTraceLimit = 40;
const { exports } = await WebAssembly.instantiate(program, imports);
process.exitCode = exports.main(0, 0);
console.log(process.exitCode === 0 ? "every test passed" : "the tests failed");
