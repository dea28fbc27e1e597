/** The page of the phones and the wall. It is built apart from the window's, for older browsers. */
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vite'

export default defineConfig({
  root: 'renderer/phone',
  plugins: [vue({ features: { optionsAPI: false } })],
  build: {
    outDir: '../../out/phone',
    emptyOutDir: true,
    target: ['safari16', 'chrome110'],
    assetsInlineLimit: 0,
  },
})
