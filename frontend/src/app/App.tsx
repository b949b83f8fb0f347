import { t } from '~/i18n'
import { Confirmations } from '~/ui/confirm'
import { Toasts } from '~/ui/toast'

export function App() {
  return (
    <main>
      <h1>{t('NDT')}</h1>
      <Confirmations />
      <Toasts />
    </main>
  )
}
