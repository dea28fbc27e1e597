import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [vue()],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Both cores, and one load of the source for each: no test leaves anything behind in a module.
    maxWorkers: '100%',
    isolate: false,
    // The sheets embed their style sheets, which Vitest would otherwise blank.
    css: true,
    // Only a guard against a hang: speed is the benchmark's business.
    testTimeout: 120_000,
  },
})
