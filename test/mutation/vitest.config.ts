import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config";

// Only tests that import the source can see a mutant; the others run the built package.
export default defineConfig({
  test: {
    ...base.test,
    exclude: ["test/cli/**", "test/package/**", "test/java/seeded-dice.test.ts"],
    env: { REQUIRE_TOOLS: "1", KEEP_RECORDINGS: resolve("build/recordings") },
  },
});
