import { BookOpen, Printer } from 'lucide-react'
import type { ReactNode } from 'react'

import { manualHref } from '~/app/routes'
import { locale, t } from '~/i18n'
import { Button, ButtonLink } from '~/ui/Button'
import { Row } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import styles from './Manual.module.css'
import { ManualText } from './ManualText'

interface HowToPlayProps {
  game: string
  /** Markdown by file name, such as `./fr.md`. There must be an `./en.md`. */
  texts: Record<string, string>
  /** The game's page in the manual. */
  manualPath: string
  credit: ReactNode
}

/** A game's rules in brief, which print on one sheet. */
export function HowToPlay({ game, texts, manualPath, credit }: HowToPlayProps) {
  const language = [locale.replace(/-.*/, ''), 'en'].find((each) => `./${each}.md` in texts)
  return (
    <div className={styles.howToPlay}>
      <h1>{t('How to play {game}', { game })}</h1>
      <Row className={styles.screenOnly}>
        <Button icon={Printer} onPress={() => window.print()}>
          {t('Print')}
        </Button>
        <ButtonLink icon={BookOpen} href={manualHref(manualPath)}>
          {t('The full rules')}
        </ButtonLink>
      </Row>
      <ManualText language={language} markdown={texts[`./${language}.md`] ?? ''} />
      <Hint>{credit}</Hint>
    </div>
  )
}
