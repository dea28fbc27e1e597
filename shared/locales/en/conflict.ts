export default {
  title: 'Another copy has replaced this campaign’s file',
  intro:
    'Another program, such as a synced folder, wrote a copy that does not have all your changes. You can merge the two, or go on with one of them.',
  held: {
    title: 'In this window',
    own_one: 'The file lacks this change:',
    own_other: 'The file lacks these {{count}} changes:',
    nothing: 'It is further on than the file, since changes were undone or redone here.',
    keep: 'Keep this window’s',
  },
  file: {
    title: 'In the file',
    own_one: 'Only the file has this change:',
    own_other: 'Only the file has these {{count}} changes:',
    nothing: 'It has no change of its own.',
    keep: 'Take the file’s',
  },
  bothKept: 'Whichever you choose, both are kept under File, Backups.',
  pending: 'Another copy had replaced the file.',
  gone: 'The file and the window agree again, so there is nothing to choose.',
  kept: 'This window’s campaign is back in the file.',
  took: 'Took the copy that replaced the file.',
}
