export default { system: 'As the system', light: 'Light', dark: 'Dark' }
