export default {
  title: 'History',
  intro: 'The last {{limit}} changes can be undone, even after a restart.',
  undoneTag: 'Undone',
  undoWhat: 'Undo: {{change}}',
  redoWhat: 'Redo: {{change}}',
  undone: 'Undone: {{change}}',
  redone: 'Redone: {{change}}',
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',
  notYours: 'Someone else made that change: {{change}}',
  noLongerFits: '“{{change}}” no longer fits the campaign, whose file was edited by hand.',
  builtUpon:
    '“{{change}}” cannot be taken back, because a later change builds on it: “{{later}}”. Take that one back first, in the History.',
}
