import { LANGUAGES, locale, t } from '~/i18n'
import { chooseLanguage, chosenLanguage } from '~/ui/language'
import { Choices } from '~/ui/Choices'

const AUTOMATIC = 'automatic'

/** In the language itself, for someone who cannot read the one on screen. */
function nameOf(language: string) {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language
  return <span lang={language}>{name.charAt(0).toLocaleUpperCase(locale) + name.slice(1)}</span>
}

export function LanguageChoice() {
  return (
    <Choices
      label={t('Language')}
      look="cards"
      value={chosenLanguage() ?? AUTOMATIC}
      onChange={(language) => chooseLanguage(language === AUTOMATIC ? undefined : language)}
      options={[
        { value: AUTOMATIC, label: t('Automatic'), description: t('As in your browser') },
        ...LANGUAGES.map((language) => ({
          value: language,
          label: nameOf(language),
          description: language === 'en' ? undefined : t('Machine-translated'),
        })),
      ]}
    />
  )
}
