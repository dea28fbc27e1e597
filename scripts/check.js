import { installPackages, run } from './setup.js'

installPackages()
run('npx', 'prettier', '--check', '.')
run('npx', 'vue-tsc')
run('npx', 'eslint', '--max-warnings', '0', '--concurrency', '2', '.')
run('npx', 'knip')
