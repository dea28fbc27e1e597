export default {
  override: 'Using the Electron of ELECTRON_OVERRIDE_DIST_PATH: {{executable}}',
  package: 'Using Electron’s own build: {{executable}}',
  conda:
    'Using conda-forge’s Electron 41, fit for running and testing but not for a release: {{executable}}',
  downloading: 'Downloading Electron…',
  fromConda: 'The download failed; fetching Electron from conda-forge…',
  badOverride: 'ELECTRON_OVERRIDE_DIST_PATH is set, but {{executable}} does not exist.',
  none: 'Electron could not be downloaded, for the reason given above. Mend that and try again, or unpack an Electron 41 or later and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  noDisplay: 'There is no display to open a window on. The other commands need none: see --help.',
  missingLibrary:
    'Electron needs {{library}}. On Debian or Ubuntu: sudo apt-get satisfy "libgtk-3-0, libnss3, libgbm1, libasound2t64 | libasound2"',
  pdfFailed: 'Electron could not make the PDF: {{reason}}',
  stopped: 'The app stopped unexpectedly ({{status}}).',
  sandbox:
    'This system denies Electron the user namespaces that its sandbox needs, as Ubuntu 24.04 does. To mend it, run once: sudo chown root "{{helper}}" && sudo chmod 4755 "{{helper}}"',
}
