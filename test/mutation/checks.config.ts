import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import base from "../../vitest.config";

const isSlow = ({ moduleId }) => /-checks|fairness|check-transcript/.test(moduleId);

/** A mutant's run ends at the first test that fails, so the quick ones go first. */
class QuickFirst extends BaseSequencer {
  sort = async (files) => files.toSorted((a, b) => isSlow(a) - isSlow(b));
}

export default defineConfig({
  test: {
    ...base.test,
    include: ["test/grading/*.test.ts"],
    isolate: false,
    sequence: { sequencer: QuickFirst },
  },
});
