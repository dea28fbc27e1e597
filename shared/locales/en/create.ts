export default {
  nameHint: 'The winter campaign',
  saving: 'Next you choose where its file goes. From then on, every change is saved by itself.',
  submit: 'Create…',
  shape: 'Kind of campaign',
  details: 'Details',
  sample: 'Sample',
  sampleOf: 'Open a sample: {{preset}}',
  last: 'The campaign to follow',
  otherFile: 'Another file…',
  compare: 'How often does a leader run away?',
  backToDetails: 'Back to the details',
}
