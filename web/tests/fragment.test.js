import assert from "node:assert/strict";
import { test } from "node:test";

import { wordsOf } from "../fragment.js";

test("a fragment is a percent-encoded command line", () => {
  assert.deepEqual(wordsOf(""), []);
  assert.deepEqual(wordsOf("#play%20--p1%20%20puyo"), ["play", "--p1", "puyo"]);
  assert.deepEqual(wordsOf("#lab v115@a+b/c?d"), ["lab", "v115@a+b/c?d"]);
  assert.deepEqual(wordsOf("#--rules %22my rules%22 --set a=%22b c"), ["--rules", "my rules", "--set", "a=b c"]);
  assert.throws(() => wordsOf("#lab%2"), URIError);
});
