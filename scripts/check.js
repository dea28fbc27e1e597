import { installPackages, run } from './setup.js'

installPackages()
run('npx', 'prettier', '--check', '.')
run('npx', 'vue-tsc')
run('npx', 'eslint', '--max-warnings', '0', '.')
run('npx', 'knip')
