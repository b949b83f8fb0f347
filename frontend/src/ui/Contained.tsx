import { Component, type ReactNode, Suspense } from 'react'

import { t } from '~/i18n'

import { Button } from './Button'
import { Row } from './Layout'
import { Loading } from './Loading'
import { Notice } from './Notice'

/** Keeps a fault, or a wait for lazy code, from blanking the rest of the page. */
export class Contained extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  state = { hasFailed: false }

  static getDerivedStateFromError() {
    return { hasFailed: true }
  }

  render() {
    if (!this.state.hasFailed) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>
    return (
      <Notice tone="danger">
        <Row>
          {t('This part of the page could not be shown. Reloading loses nothing.')}
          <Button size="sm" onPress={() => location.reload()}>
            {t('Reload')}
          </Button>
        </Row>
      </Notice>
    )
  }
}
