import { defineConfig } from "vitest/config";

/** The tests that `npm run mutation` runs: those of the games alone. */
export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 180_000,
    include: ["test/games/**/*.test.ts"],
  },
});
