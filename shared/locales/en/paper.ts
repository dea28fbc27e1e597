export default { a4: 'A4', letter: 'Letter' }
