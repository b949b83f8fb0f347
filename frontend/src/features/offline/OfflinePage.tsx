import { t } from '~/i18n'

import { allCopies, type SheetCopy } from './copies'
import styles from './OfflinePage.module.css'

/** It uses none of the kit, so that the service worker has little to keep. */
export function OfflinePage() {
  const copies = allCopies().sort((a, b) => b.savedAt.localeCompare(a.savedAt))
  return (
    <main className={styles.page}>
      <header>
        <h1>{t('The table cannot be reached')}</h1>
        <p>
          {copies.length > 0
            ? t('You are offline, or the server is. Here is what this device last saw of your characters.')
            : t(
                'You are offline, or the server is. Once you have opened a table here, your sheet is kept for reading.',
              )}
        </p>
        <p>{t('If the server has moved to a new address, ask your GM for the invite link again.')}</p>
        <button onClick={() => location.reload()}>{t('Try again')}</button>
      </header>
      {copies.map((copy, index) => (
        <Sheet key={copy.characterId} copy={copy} isOpen={index === 0} />
      ))}
    </main>
  )
}

function Sheet({ copy, isOpen }: { copy: SheetCopy; isOpen: boolean }) {
  return (
    <details className={styles.sheet} open={isOpen}>
      <summary>
        <h2 dir="auto">{copy.name}</h2>
        <small>
          <bdi>{copy.campaignName}</bdi>
          {` · ${t('{when, date, medium}, {when, time, short}', { when: new Date(copy.savedAt) })}`}
        </small>
      </summary>
      {copy.sections.map(({ title, lines }) => (
        <section key={title}>
          <h3>{title}</h3>
          {lines.map(({ label, text }, index) => (
            <p key={index} dir="auto">
              {label && <strong>{label} </strong>}
              {text}
            </p>
          ))}
        </section>
      ))}
    </details>
  )
}
