import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import base from "../../vitest.config";

const isSlow = ({ moduleId }) => /java|fairness|check-transcript/.test(moduleId);

/** A mutant's run ends at the first test that fails, so the quick ones go first. */
class QuickFirst extends BaseSequencer {
  sort = async (files) => files.toSorted((a, b) => isSlow(a) - isSlow(b));
}

export default defineConfig({
  test: {
    ...base.test,
    include: ["test/grading/*.test.ts", "test/java/{dice,wheel,mole}.test.ts"],
    env: { REQUIRE_TOOLS: "1", KEEP_RECORDINGS: resolve("build/recordings") },
    sequence: { sequencer: QuickFirst },
  },
});
