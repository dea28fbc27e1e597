import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [vue()],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // The sheets embed their style sheets, which Vitest would otherwise blank.
    css: true,
    // Only a guard against a hang: speed is the benchmark's business.
    testTimeout: 120_000,
  },
})
