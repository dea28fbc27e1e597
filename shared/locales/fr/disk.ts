import type { Translation } from '../catalogue'

export default {
  missing: 'Le fichier ou son dossier n’existe pas.',
  isAFolder: 'C’est un dossier, pas un fichier.',
  exists:
    'Un fichier de ce nom existe déjà, et Bivouac n’en écrase jamais. Choisissez un autre nom.',
  forbidden: 'L’accès à ce fichier ou à son dossier est refusé.',
  readOnly: 'Le fichier ou son disque est en lecture seule.',
  full: 'Le disque est plein.',
  busy: 'Le fichier est retenu par un autre programme, un antivirus ou un outil de synchronisation par exemple. Réessayez dans un instant.',
  nameTooLong: 'Le nom du fichier est trop long.',
  locked:
    'Un autre programme (processus {{pid}} sur {{host}}) le verrouille depuis trop longtemps. Si ce programme n’existe plus, supprimez {{lock}}.',
  other: 'Le système a refusé, avec l’erreur {{code}}.',
} satisfies Translation<'disk'>
