import { installPackages, run } from './setup.js'

installPackages()
run('npx', 'prettier', '--check', '.')
run('npx', 'vue-tsc')
run('npm', 'run', 'lint')
run('npx', 'knip')
