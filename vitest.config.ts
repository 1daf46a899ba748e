import { defineConfig } from "vitest/config";

/** Real processes, browsers, installs and generated programs. */
const SLOW = [
  "test/run/{java,node}/*.test.ts",
  "test/run/several-programs.test.ts",
  "test/package/*.test.ts",
  "test/cli/!(check|play).test.ts",
  "test/grading/variations.test.ts",
];

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    chaiConfig: { truncateThreshold: 400 },
    maxWorkers: "100%",
    // Only a guard against hangs: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["test/**/*.test.ts"], exclude: SLOW } },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
  },
});
