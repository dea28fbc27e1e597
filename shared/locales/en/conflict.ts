export default {
  title: 'Another copy has replaced this campaign’s file',
  intro:
    'Another program, such as a synced folder, wrote a copy that does not have all your changes. You can merge the two, or keep only one of them.',
  held: {
    title: 'In this window',
    own_one: 'The file lacks this change:',
    own_other: 'The file lacks these {{count}} changes:',
    nothing:
      'This window’s copy is more recent than the file, because changes were undone or redone here.',
    keep: 'Keep this window’s copy',
  },
  file: {
    title: 'In the file',
    own_one: 'Only the file has this change:',
    own_other: 'Only the file has these {{count}} changes:',
    nothing: 'The file has no change that this window lacks.',
    keep: 'Use the file’s copy',
  },
  bothKept: 'Whichever you choose, both copies are kept under File, Backups.',
  pending: 'Another copy had replaced the file.',
  gone: 'The file and the window agree again, so there is nothing to choose.',
  kept: 'This window’s copy has been saved to the file.',
  took: 'Switched to the copy that replaced the file.',
}
