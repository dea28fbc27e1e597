export default {
  missing: 'Missing: {{name}}.',
  needsValue: 'The option {{name}} needs a value.',
  unknownOption: 'Unknown option: {{name}}.',
  unknownCommand: 'Unknown command: {{name}}.',
  tooManyArguments: 'There are too many arguments.',
  conflict: 'The option {{name}} cannot be used with the other one given.',
  badExtension: '{{path}} must end in one of: {{choices}}.',
  seeHelp: 'Add --help to see how the command is used.',
}
