export default {
  exists: '“{{name}}” already exists. Do you want to replace it?',
  replace: 'Replace',
  campaignFiles: 'Bivouac campaigns',
  allFiles: 'All files',
}
