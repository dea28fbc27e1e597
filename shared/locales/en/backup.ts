export default {
  title: 'Backups',
  intro:
    'One is made when a round is paired, when it ends, and before each day’s first change. Restoring one can be undone, and the campaign as it is now is kept too.',
  none: 'There is none yet.',
  reason: {
    round: 'A round',
    day: 'Start of the day',
    restore: 'Before a restore',
    damaged: 'The damaged file',
    held: 'This window’s, when the file was replaced',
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
    'A backup has later changes than this file, which an older copy may have replaced: {{path}}. It can be restored under File, Backups.',
  rescueTitle: 'This campaign cannot be opened',
  rescue:
    'Its newest good backup is of {{moment}}: {{contents}}. A damaged file is kept among the backups.',
  newest: 'The newest good backup is {{path}}.',
  failed: 'The change is saved, but no backup could be made in {{path}}. {{cause}}',
}
