import { type About, pagePath } from '~/app/rulesets'
import { Row } from '~/ui/Layout'

import styles from './HomePage.module.css'
import { ReadyMadeButton } from './TryButtons'

export function GamePoster({ about, canTry }: { about: About; canTry: boolean }) {
  return (
    <article className={styles.poster} aria-label={about.title()}>
      <img src={about.poster} alt="" />
      <h3>{about.title()}</h3>
      <p>{about.blurb()}</p>
      {canTry && (
        <Row justify="center">
          <ReadyMadeButton ruleset={about.ruleset} />
        </Row>
      )}
      {about.pages.length > 0 && (
        <Row justify="center" gap={4}>
          {about.pages.map((page) => (
            <a key={page.path} href={`#${pagePath(about, page.path)}`}>
              {page.title()}
            </a>
          ))}
        </Row>
      )}
    </article>
  )
}
