export default { system: 'Same as the system', light: 'Light', dark: 'Dark' }
