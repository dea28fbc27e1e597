export default {
  credits: 'The rule sets and their authors',
  vision:
    'The vision index is based on the one by HFXleol, with unit names from Old World Builder (CC BY 4.0).',
  licence:
    'Bivouac is free software under the MIT licence. Its Source fonts are under the SIL Open Font License.',
}
