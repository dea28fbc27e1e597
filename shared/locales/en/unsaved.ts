export default {
  title: 'Your last change is not saved',
  text: 'Nothing else is lost. Fix the problem and retry, or save the campaign somewhere else.',
  retry: 'Retry',
  discard: 'Discard the change',
}
