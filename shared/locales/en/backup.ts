export default {
  title: 'Backups',
  intro:
    'Bivouac makes a backup when a round is paired, when it ends, and before each day’s first change. Restoring one can be undone, and the current campaign is backed up first.',
  none: 'There are no backups yet.',
  reason: {
    round: 'Start or end of a round',
    day: 'Start of the day',
    restore: 'Before a restore',
    damaged: 'The damaged file',
    held: 'This window’s copy, when the file was replaced',
    other: 'The copy that replaced the file',
    chosen: 'After a restore or a choice of copy',
    repair: 'Before a repair',
    migration: 'Before an upgrade',
    merge: 'Before a merge',
  },
  unreadable: 'Cannot be read',
  restore: 'Restore',
  restored: 'Restored the backup of {{moment}}.',
  paired: 'Round {{round}} paired',
  finished: 'Round {{round}} finished',
  isLater:
    'A backup has more recent changes than this file, so an older copy may have replaced the file. The backup is {{path}}. You can restore it under File, Backups.',
  rescueTitle: 'This campaign cannot be opened',
  rescue:
    'The newest readable backup is from {{moment}}: {{contents}}. If the file is damaged, it is kept among the backups.',
  newest: 'The newest good backup is {{path}}.',
  failed: 'The change is saved, but no backup could be made in {{path}}. {{cause}}',
}
