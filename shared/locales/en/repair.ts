export default {
  made: 'This campaign had a fault that kept it from opening, and has been repaired.',
  rolls_one: 'A roll for the army of a removed player was dropped.',
  rolls_other: '{{count}} rolls for the armies of removed players were dropped.',
  generals_one: 'The general {{names}} was left out of a list that had passed {{limit}} units.',
  generals_other: 'The generals {{names}} were left out of lists that had passed {{limit}} units.',
  prices_one: 'A reinforcement that had a negative price is now free.',
  prices_other: '{{count}} reinforcements that had negative prices are now free.',
  pieces_one: 'A piece of terrain with an impossible outline was taken off its board.',
  pieces_other: '{{count}} pieces of terrain with impossible outlines were taken off their boards.',
  picture:
    'The map was removed, because its picture was not found in the campaign’s folder of backups.',
  kept: 'The original file is kept among the backups.',
  untouched: 'No backup could be made, so the file stays as it is until a backup is possible.',
}
