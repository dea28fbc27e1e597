export default {
  missing: 'The file or its folder does not exist.',
  isAFolder: 'This is a folder, not a file.',
  exists:
    'A file of that name already exists, and Bivouac never overwrites one. Choose another name.',
  forbidden: 'Permission was denied for this file or its folder.',
  readOnly: 'The file or its disk is read-only.',
  full: 'The disk is full.',
  busy: 'The file is held by another program, such as an antivirus or a sync client. Try again in a moment.',
  nameTooLong: 'The file’s name is too long.',
  locked:
    'Another program (process {{pid}} on {{host}}) has kept it locked for too long. If that program is gone, delete {{lock}}.',
  other: 'The system refused, with error {{code}}.',
}
