export default { cancel: 'Cancel', close: 'Close', done: 'Done', save: 'Save' }
