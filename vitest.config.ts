import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    chaiConfig: { truncateThreshold: 400 },
    maxWorkers: "100%",
    // Only a guard against hangs: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
