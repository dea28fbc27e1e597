export default {
  inForce: 'Option',
  stated: '{{name}}: {{value}}.',
  yes: 'yes',
  no: 'no',
  none: 'none',
}
