import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.{js,ts}"],
    // Tests mostly wait for other programs, so no core is kept back.
    maxWorkers: "100%",
    // With this set, each of the many Node processes would first read certificates.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Generous, because these only catch hangs: no test asserts a time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
  },
});
