import { defineConfig } from "vitest/config";
import base from "../../vitest.config";

export default defineConfig({
  test: {
    ...base.test,
    isolate: false,
    include: ["test/*.test.ts", "test/{random,dice,wheel,mole}/*.test.ts"],
  },
});
