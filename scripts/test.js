import { run, runWithDisplay, setUp } from './setup.js'

setUp({ virtualDisplay: true })
run('npx', 'vitest', 'run')
runWithDisplay('npx', 'playwright', 'test')
