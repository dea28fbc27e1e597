export default { language: 'Language', theme: 'Theme', paper: 'Paper' }
