export default {
  nameHint: 'The winter campaign',
  saving:
    'Next, choose where to save the campaign’s file. After that, every change is saved automatically.',
  submit: 'Create…',
  shape: 'Kind of campaign',
  details: 'Details',
  sample: 'Sample',
  sampleOf: 'Open a sample: {{preset}}',
  last: 'Campaign to copy the rules from',
  otherFile: 'Another file…',
  compare: 'How often is the title decided early?',
  backToDetails: 'Back to the details',
  withRuleSet: 'Also use the rules for: {{name}}',
}
