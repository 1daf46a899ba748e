import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config";

export default defineConfig({
  test: {
    ...base.test,
    include: ["test/grading/*.test.ts", "test/java/{dice,wheel,mole}.test.ts"],
    env: { REQUIRE_TOOLS: "1", KEEP_RECORDINGS: resolve("build/recordings") },
  },
});
