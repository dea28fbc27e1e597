import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    plugins: [vue()],
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: { mainFields: ['module', 'main'] },
    build: {
      rolldownOptions: {
        input: {
          app: 'electron/main.ts',
          cli: 'electron/cli/main.ts',
          'pdf-job': 'electron/printing/pdf-job.ts',
        },
        // `builtPath` counts on every chunk lying beside the entries.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
      // The command line runs these files under plain Node.
      target: 'node20',
    },
  },
  preload: {
    build: {
      // A sandboxed preload script cannot be an ES module.
      rolldownOptions: {
        input: 'electron/preload.ts',
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    build: {
      rolldownOptions: { input: 'renderer/index.html' },
      // The oldest Chromium that the app runs on is Electron 41's.
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
    },
  },
})
