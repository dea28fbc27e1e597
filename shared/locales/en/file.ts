export default {
  notACampaign: 'This is not a Bivouac campaign file.',
  notUnicode: 'This is not a Bivouac campaign file, or it is damaged: it is not UTF-8 text.',
  damaged: 'The campaign file is damaged, and was left as it is. {{cause}}',
  newer:
    'This campaign comes from a newer Bivouac (format version {{found}}; this one reads up to {{known}}). Update Bivouac to open it.',
  tooLarge: 'The campaign is larger than the limit of {{limit}} MB.',
  notSaved: 'The change could not be saved to {{path}}. {{cause}}',
  exportOverCampaign:
    'That name belongs to a campaign file, and an export never replaces a campaign. Choose another name.',
  namesUnknown:
    'This campaign seems to come from a newer Bivouac: it names “{{name}}” (in {{place}}), which this one does not know. Update Bivouac to open it.',
  wouldNotOpen:
    'The change was not made, because the campaign could not have been opened again after it. {{cause}}',
  noneOpen: 'No campaign is open.',
  reloaded: 'Another program changed the campaign, and it has been reloaded.',
  lostTouch: '{{cause}} The campaign on screen is intact: use Save as to keep it.',
}
