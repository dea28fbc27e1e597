import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    plugins: [vue()],
    define: {
      'process.env.NODE_ENV': '"production"',
      __VUE_OPTIONS_API__: false,
      __VUE_PROD_DEVTOOLS__: false,
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: false,
    },
    resolve: {
      mainFields: ['module', 'main'],
      // Vue's builds for Node bring a megabyte of template compiler, which compiled sheets never call.
      alias: [
        { find: /^vue$/, replacement: 'vue/dist/vue.runtime.esm-bundler.js' },
        {
          find: /^vue\/server-renderer$/,
          replacement: '@vue/server-renderer/dist/server-renderer.esm-bundler.js',
        },
        {
          find: /^@vue\/(shared|reactivity|runtime-core|runtime-dom)$/,
          replacement: '@vue/$1/dist/$1.esm-bundler.js',
        },
      ],
    },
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
      // The source of each script stays in memory for as long as the app runs.
      minify: true,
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
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      rolldownOptions: {
        input: 'renderer/index.html',
        // The main process serves each file itself, so what the launch needs is one file.
        output: { codeSplitting: { groups: [{ name: 'launch', tags: ['$initial'] }] } },
      },
      // The oldest Chromium that the app runs on is Electron 41's.
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1000,
    },
  },
})
