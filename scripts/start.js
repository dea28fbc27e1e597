import { resolve } from 'node:path'
import { BIVOUAC, run, setUp } from './setup.js'

setUp({ virtualDisplay: false })
const files = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? '', path))
run(process.execPath, BIVOUAC, ...files)
