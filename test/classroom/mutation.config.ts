import { defineConfig } from "vitest/config";

/** The tests that `npm run mutation:marks` runs: those of results, gradebooks and feedback. */
export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 180_000,
    include: [
      "test/classroom/{results,decisions,gradebook,feedback,random-terms}.test.ts",
      "test/os/*.test.ts",
    ],
  },
});
