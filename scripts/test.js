import { run, setUp } from './setup.js'

setUp({ virtualDisplay: true })
run('npx', 'vitest', 'run')
run('npx', 'playwright', 'test')
