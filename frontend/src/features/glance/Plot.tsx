import type { CSSProperties } from 'react'

import type { PlotFieldsFragment } from '~/api/generated/features/glance/glance'
import { t } from '~/i18n'
import { Disclosure } from '~/ui/Disclosure'
import { Panel, Row } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import styles from './Plot.module.css'

/** More bars than this stand as columns. Fewer lie as rows, which leaves room for their names. */
const MOST_ROWS = 10

export function Legend() {
  return (
    <Row gap={3} className={styles.legend} aria-hidden>
      <span>
        <i className={styles.count} /> {t('What came')}
      </span>
      <span>
        <i className={styles.expected} /> {t('The average by chance')}
      </span>
      <span>
        <i className={styles.usual} /> {t('Usual, 19 times in 20')}
      </span>
    </Row>
  )
}

/** The picture is for the eye. The summary and the table under it say the same to a screen reader. */
export function Plot({ title, seat, total, summary, bars }: PlotFieldsFragment) {
  const name = seat?.name ?? t('The whole table')
  const top = Math.max(1, ...bars.flatMap(({ count, usualMost }) => [count, usualMost]))
  const share = (value: number) => `${(100 * value) / top}%`
  return (
    <Panel as="section" gap={2} aria-label={name} className={styles.plot}>
      <Row align="baseline" justify="space-between">
        <h3 dir="auto">{name}</h3>
        <Hint>{t('{title}: {total, number}', { title, total })}</Hint>
      </Row>
      <div className={bars.length > MOST_ROWS ? styles.columns : styles.rows} aria-hidden>
        {bars.map(({ key, label, count, expected, usualLeast, usualMost }) => {
          const marks = { '--count': count, '--expected': expected, '--least': usualLeast, '--most': usualMost }
          const style = Object.fromEntries(Object.entries(marks).map(([mark, value]) => [mark, share(value)]))
          return (
            <div key={key} data-suit={key} style={style as CSSProperties}>
              <span className={styles.label}>{label}</span>
              <span className={styles.track}>
                <i className={styles.usual} />
                <i className={styles.count} />
                <i className={styles.expected} />
              </span>
              <span className={styles.number}>{count}</span>
            </div>
          )
        })}
      </div>
      <p>{summary}</p>
      <Disclosure title={t('The numbers')}>
        <table className={styles.numbers} aria-label={name}>
          <thead>
            <tr>
              <th scope="col">{t('Result')}</th>
              <th scope="col">{t('Came')}</th>
              <th scope="col">{t('By chance')}</th>
              <th scope="col">{t('Usual')}</th>
            </tr>
          </thead>
          <tbody>
            {bars.map(({ key, label, count, expected, usualLeast, usualMost }) => (
              <tr key={key}>
                <th scope="row">{label}</th>
                <td>{t('{count, number}', { count })}</td>
                <td>{t('{expected, number, ::.0}', { expected })}</td>
                <td>{t('{usualLeast, number} to {usualMost, number}', { usualLeast, usualMost })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Disclosure>
    </Panel>
  )
}
