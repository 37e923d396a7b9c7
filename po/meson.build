translations = i18n.gettext('rolltrace', preset: 'glib', args: ['--add-comments=Translators', '--no-location'])
